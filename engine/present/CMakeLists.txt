acdream_library(present USES client scene)
