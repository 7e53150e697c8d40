acdream_test(viewer acdream::viewer acdream-demo-dats)
