find_package(ZLIB REQUIRED)

add_library(acdream-serve STATIC)
acdream_sources(acdream-serve src)
target_include_directories(acdream-serve PUBLIC include ../demo/include)
target_link_libraries(acdream-serve PUBLIC acdream::net acdream::physics PRIVATE ZLIB::ZLIB)
# What is hot is in the engine, and optimising this would only lengthen the first build.
target_compile_options(acdream-serve PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_subdirectory(program)
