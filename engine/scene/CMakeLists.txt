find_package(Boost 1.81 CONFIG REQUIRED)
find_package(hwy REQUIRED)

acdream_library(scene USES world PRIVATE Boost::headers hwy::hwy)
