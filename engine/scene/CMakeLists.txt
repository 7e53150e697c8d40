find_package(Boost 1.81 CONFIG REQUIRED)

acdream_library(scene USES world PRIVATE Boost::headers)
