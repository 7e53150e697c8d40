find_package(Boost 1.81 REQUIRED CONFIG)
find_package(glfw3 3.3 REQUIRED)
find_package(ImGui REQUIRED MODULE)

# Fully optimised, because it sums and hashes all of the dats.
add_subdirectory(check)

# What is hot is in the engine, and optimising this fully would only lengthen the first build.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)

add_subdirectory(hud)
add_subdirectory(settings)
add_subdirectory(screens)
add_subdirectory(overlay)

# All but the command line, so that tests can steer it without a window. It is not part of the SDK.
add_library(acdream-game STATIC)
acdream_sources(acdream-game src)
target_include_directories(acdream-game PUBLIC src)
target_compile_definitions(acdream-game PUBLIC GLFW_INCLUDE_NONE PRIVATE BOOST_PROCESS_USE_STD_FS)
target_link_libraries(acdream-game
  PUBLIC acdream::audio acdream::plugin-host acdream::present acdream::render-gl acdream-check acdream-overlay
    acdream-screens glfw
  PRIVATE Boost::headers ImGui::ImGui PkgConfig::stb ${CMAKE_DL_LIBS})

add_subdirectory(main)
