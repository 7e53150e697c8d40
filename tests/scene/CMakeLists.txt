acdream_test(scene acdream::scene acdream-demo-dats)
