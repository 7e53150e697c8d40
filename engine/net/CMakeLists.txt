find_package(Boost 1.81 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(pcap REQUIRED IMPORTED_TARGET GLOBAL libpcap)

acdream_library(net USES base PRIVATE Boost::headers PkgConfig::pcap Threads::Threads)
