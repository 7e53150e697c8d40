acdream_library(viewer USES scene physics audio)
