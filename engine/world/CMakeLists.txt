acdream_library(world USES dat PRIVATE Boost::headers hwy::hwy Threads::Threads)
