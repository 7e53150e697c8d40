find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(pugixml REQUIRED)

add_library(acdream-settings STATIC)
acdream_sources(acdream-settings .)
target_include_directories(acdream-settings PUBLIC ..)
target_compile_definitions(acdream-settings PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(acdream-settings PUBLIC acdream::base PRIVATE Boost::json glfw pugixml::pugixml)
