add_library(acdream-screens STATIC)
acdream_sources(acdream-screens .)
target_link_libraries(acdream-screens PUBLIC acdream-hud acdream-settings acdream::scene)
