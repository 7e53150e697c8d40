acdream_test(demo acdream-demo acdream-demo-dats acdream::physics)
