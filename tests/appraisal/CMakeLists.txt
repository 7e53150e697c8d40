acdream_test(appraisal acdream::client acdream-serve acdream-demo-dats)
