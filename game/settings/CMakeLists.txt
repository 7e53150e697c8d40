find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(pugixml REQUIRED)

acdream_game_library(acdream-settings PUBLIC acdream::base PRIVATE Boost::json glfw pugixml::pugixml)
