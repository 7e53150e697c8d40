acdream_library(net USES base PRIVATE Boost::headers PkgConfig::libpcap Threads::Threads)
