find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 2.1 REQUIRED)

# What the command-line tools share. It is not part of the SDK.
add_library(acdream-tool STATIC)
acdream_sources(acdream-tool src)
target_include_directories(acdream-tool PUBLIC include)
target_compile_definitions(acdream-tool PRIVATE ACDREAM_VERSION="${PROJECT_VERSION}")
target_link_libraries(acdream-tool PUBLIC acdream::dat PRIVATE Boost::headers CLI11::CLI11)
acdream_quick_build(acdream-tool -Og)
