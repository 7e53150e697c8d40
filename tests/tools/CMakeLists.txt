find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(TinyGLTF REQUIRED)

acdream_test(tools acdream-program-runner acdream-tool acdream::world Boost::json PkgConfig::stb TinyGLTF::TinyGLTF)
add_dependencies(test-tools acdat acworld)
target_compile_definitions(test-tools PRIVATE ACDREAM_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
