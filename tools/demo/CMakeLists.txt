find_package(ZLIB REQUIRED)

add_library(acdream-demo STATIC)
acdream_sources(acdream-demo src)
target_include_directories(acdream-demo PUBLIC include)
target_link_libraries(acdream-demo PUBLIC acdream::dat PRIVATE ZLIB::ZLIB)
acdream_quick_build(acdream-demo -O1)

add_subdirectory(stress)
add_subdirectory(writer)

# For tests and benchmarks: landmarks.hpp, and the finished world in the folder ACDREAM_DEMO_DIR.
add_library(acdream-demo-dats INTERFACE)
target_include_directories(acdream-demo-dats INTERFACE include)
target_link_libraries(acdream-demo-dats INTERFACE acdream::dat)
target_compile_definitions(acdream-demo-dats INTERFACE ACDREAM_DEMO_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/demo")
add_dependencies(acdream-demo-dats acdream-demo-world)
