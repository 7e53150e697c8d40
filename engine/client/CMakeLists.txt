acdream_library(client USES physics net)
