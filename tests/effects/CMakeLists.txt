find_package(hwy REQUIRED)

acdream_test(effects acdream::render-gl acdream-demo-dats acdream-allocation-count hwy::hwy)
