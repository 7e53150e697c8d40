acdream_library(net USES base PRIVATE Boost::headers ZLIB::ZLIB Threads::Threads)
