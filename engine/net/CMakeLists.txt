acdream_library(net USES base)
