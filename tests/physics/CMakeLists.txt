set(conformance ${PROJECT_SOURCE_DIR}/../shared/conformance/physics)

acdream_test(physics acdream::physics acdream-allocation-count acdream-demo-dats acdream-program-runner)
add_dependencies(test-physics acworld)
target_compile_definitions(test-physics PRIVATE ACDREAM_COURSE_DIR="${conformance}/cases/dats")
