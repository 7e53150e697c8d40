find_package(benchmark REQUIRED)
find_package(hwy REQUIRED)

acdream_program(acdream-bench
  benchmark::benchmark
  hwy::hwy
  acdream-demo-dats
  acdream::net
  acdream::physics
  acdream::scene
  acdream::world
)
target_include_directories(acdream-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/engine/net/src)
add_subdirectory(plugin)
