acdream_library(base PUBLIC Eigen3::Eigen PRIVATE Boost::headers spdlog::spdlog)
