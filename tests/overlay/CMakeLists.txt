acdream_test(overlay acdream-overlay acdream-serve acdream-demo-dats)
