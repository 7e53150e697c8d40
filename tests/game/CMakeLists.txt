find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)

acdream_test(game acdream-game-online acdream-game-viewer acdream-serve acdream-demo-dats Boost::json)
target_compile_definitions(test-game PRIVATE
  ACDREAM_RETAIL_CASES="${PROJECT_SOURCE_DIR}/../shared/conformance/retail/cases")
