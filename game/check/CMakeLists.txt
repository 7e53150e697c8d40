acdream_game_library(acdream-check PUBLIC acdream::physics acdream::render-gl)
target_compile_definitions(acdream-check PRIVATE ACDREAM_VERSION="${PROJECT_VERSION}")
