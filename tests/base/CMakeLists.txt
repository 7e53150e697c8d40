acdream_test(base acdream::base)
