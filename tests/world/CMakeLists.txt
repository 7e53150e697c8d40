find_package(hwy REQUIRED)

acdream_test(world acdream::world acdream-allocation-count hwy::hwy)
