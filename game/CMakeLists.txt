find_package(CLI11 2.1 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

acdream_program(acdream
  acdream::audio
  acdream::physics
  acdream::plugin-abi
  acdream::render-gl
  CLI11::CLI11 PkgConfig::imgui PkgConfig::stb glfw ${CMAKE_DL_LIBS}
)
target_compile_definitions(acdream PRIVATE GLFW_INCLUDE_NONE)
# What is hot is in the engine, and optimising this fully would only lengthen the first build.
target_compile_options(acdream PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)
add_dependencies(acdream acdream-smoke-plugin acdream-demo-world)
