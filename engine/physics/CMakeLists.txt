find_package(Boost 1.81 CONFIG REQUIRED)

acdream_library(physics USES world PRIVATE Boost::headers)
