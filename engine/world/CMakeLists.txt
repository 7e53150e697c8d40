acdream_library(world USES dat PRIVATE Boost::headers hwy::hwy Threads::Threads)
acdream_inline_eagerly(acdream-world)
