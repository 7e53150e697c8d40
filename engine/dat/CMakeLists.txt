acdream_library(dat USES base PRIVATE Boost::headers ZLIB::ZLIB PkgConfig::sndfile PkgConfig::stb squish)
