set(probes ${CMAKE_CURRENT_BINARY_DIR}/probes)

acdream_test(plugin-abi acdream::plugin-abi)
add_dependencies(test-plugin-abi acdream-smoke-plugin)
target_compile_definitions(test-plugin-abi PRIVATE
  SAMPLE_PLUGINS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/plugins" PROBE_PLUGINS="${probes}")
set_source_files_properties(plugins/adder.cpp plugins/faulty.cpp PROPERTIES HEADER_FILE_ONLY ON)  # Not part of the test program.
add_subdirectory(plugins)

set(sdk ${PROJECT_SOURCE_DIR}/sdk)
set(strictly -pedantic-errors -Wall -Wextra -Wshadow -Wconversion -Werror -fsyntax-only -I${sdk}/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${sdk}/include ${sdk}/include/*.h ${sdk}/include/*.hpp)
foreach(header IN LISTS headers)
  set(alone -include ${header} /dev/null)
  if(header MATCHES "\\.h$")
    add_test(NAME plugin-abi.c99.${header} COMMAND ${CMAKE_C_COMPILER} -x c -std=c99 -Wstrict-prototypes ${strictly} ${alone})
  endif()
  add_test(NAME plugin-abi.c++17.${header} COMMAND ${CMAKE_CXX_COMPILER} -x c++ -std=c++17 ${strictly} ${alone})
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  add_test(NAME plugin-abi.abi-is-as-recorded COMMAND ${sdk}/abi/check)
  add_test(NAME plugin-abi.abi-check-finds-breaks COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/abi_check_test.py ${sdk}/abi/check)
endif()
