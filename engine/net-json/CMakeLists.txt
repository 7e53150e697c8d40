# A library of its own, so that the client never compiles it. It visits net's private field lists.
acdream_library(net-json USES net PRIVATE Boost::json)
target_include_directories(acdream-net-json PRIVATE ../net/src)
