find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(spdlog REQUIRED)

acdream_library(base PUBLIC Eigen3::Eigen PRIVATE Boost::headers spdlog::spdlog)
