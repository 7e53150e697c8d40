find_package(hwy REQUIRED)

acdream_test(effects acdream::scene acdream-allocation-count hwy::hwy)
