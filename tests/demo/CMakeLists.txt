acdream_test(demo acdream-stress acdream-demo-dats acdream::physics)
