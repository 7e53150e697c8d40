acdream_test(plugin-abi acdream::plugin-abi)
add_dependencies(test-plugin-abi acdream-smoke-plugin)
target_compile_definitions(test-plugin-abi PRIVATE
  SAMPLE_PLUGINS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/plugins" PROBE_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/probes")

# One library for each way in which plugins/probe.c can behave.
foreach(kind good shorter longer unsized refusing bad_initialize bad_enable no_entry)
  acdream_add_plugin(probe-${kind} NAME ${kind} SOURCES plugins/probe.c
    MANIFEST ${PROJECT_SOURCE_DIR}/samples/smoke_plugin/plugin.json DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/probes)
  string(TOUPPER ${kind} macro)
  target_compile_definitions(probe-${kind} PRIVATE PROBE_${macro})
  add_dependencies(test-plugin-abi probe-${kind})
endforeach()

file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/sdk/include/*.h)
foreach(header IN LISTS headers)
  cmake_path(GET header STEM name)
  add_test(NAME plugin-abi.${name}-header-is-c99 COMMAND ${CMAKE_C_COMPILER} -x c -std=c99 -pedantic-errors
    -Wall -Wextra -Wstrict-prototypes -Werror -fsyntax-only -I${PROJECT_SOURCE_DIR}/sdk/include ${header})
endforeach()
