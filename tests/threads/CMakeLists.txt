acdream_test(threads acdream::present acdream-serve acdream-demo-dats)
