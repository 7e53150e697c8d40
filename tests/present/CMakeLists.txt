acdream_test(present acdream::present acdream-serve acdream-demo-dats)
