find_package(CLI11 2.1 REQUIRED)

acdream_program(acdream acdream-check acdream-game-online acdream-game-viewer CLI11::CLI11)
add_dependencies(acdream acdream-smoke-plugin acdream-demo-world acserve)
