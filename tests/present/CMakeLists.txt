acdream_test(present acdream::present)
