add_library(acdream-overlay STATIC)
acdream_sources(acdream-overlay .)
target_link_libraries(acdream-overlay PUBLIC acdream::plugin-abi acdream::scene acdream-hud acdream-settings)
