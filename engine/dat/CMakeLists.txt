find_package(Boost 1.81 REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
find_library(SQUISH_LIBRARY squish REQUIRED)

acdream_library(dat USES base
  PRIVATE Boost::headers ZLIB::ZLIB PkgConfig::sndfile PkgConfig::stb ${SQUISH_LIBRARY})
