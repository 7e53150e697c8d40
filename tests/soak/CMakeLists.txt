# Not a test: it runs for minutes, and prints what it measures.
acdream_program(acdream-soak acdream::render-gl acdream-demo-dats)
