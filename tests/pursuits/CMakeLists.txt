acdream_test(pursuits acdream::client acdream-serve acdream-demo-dats)
