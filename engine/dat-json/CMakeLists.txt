# A library of its own, so that the client never compiles it. It walks dat's private field lists.
acdream_library(dat-json USES dat PRIVATE Boost::json)
target_include_directories(acdream-dat-json PRIVATE ../dat/src)
