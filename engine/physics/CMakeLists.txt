acdream_library(physics USES world PRIVATE Boost::headers)
acdream_inline_eagerly(acdream-physics)
