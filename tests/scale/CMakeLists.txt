# Not a test: it draws whole frames of the stress world, and prints what it measures for tools/bench.
find_package(OpenGL REQUIRED COMPONENTS EGL)
acdream_program(acdream-scale acdream::present acdream::render-gl acdream-serve acdream-demo-dats OpenGL::EGL)
target_include_directories(acdream-scale PRIVATE ${PROJECT_SOURCE_DIR}/tests)
