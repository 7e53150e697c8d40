# Not a test: it runs for minutes, and prints what it measures.
acdream_program(acdream-soak acdream::render-gl acdream-demo-dats)
target_include_directories(acdream-soak PRIVATE ${PROJECT_SOURCE_DIR}/tests)
