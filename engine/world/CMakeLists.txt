find_package(Boost 1.81 CONFIG REQUIRED)
find_package(hwy REQUIRED)
find_package(Threads REQUIRED)

acdream_library(world USES dat PRIVATE Boost::headers hwy::hwy Threads::Threads)
