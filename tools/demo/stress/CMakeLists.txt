# Apart from the demo world, which the client's first build has to wait for.
add_library(acdream-stress STATIC)
acdream_sources(acdream-stress .)
target_include_directories(acdream-stress PRIVATE ../src)
target_link_libraries(acdream-stress PUBLIC acdream-demo)
