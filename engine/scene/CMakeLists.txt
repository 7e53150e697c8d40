acdream_library(scene USES world PRIVATE Boost::headers hwy::hwy)
