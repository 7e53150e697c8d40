set(conformance ${PROJECT_SOURCE_DIR}/../shared/conformance/physics)

acdream_test(physics acdream::physics acdream-allocation-count acdream-demo-dats acdream-program-runner)
add_dependencies(test-physics acworld)
target_compile_definitions(test-physics PRIVATE ACDREAM_COURSE_DIR="${conformance}/cases/dats")

add_test(NAME physics.course COMMAND ${CMAKE_COMMAND} -DCHECK=${conformance}/check
  -DBIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} -P ${CMAKE_CURRENT_SOURCE_DIR}/course.cmake)
set_tests_properties(physics.course PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
