# Each lies alone in a folder of plugins.
foreach(source lender.c parrot.c shopper.cpp)
  cmake_path(GET source STEM name)
  configure_file(plugin.json.in ${name}.json)
  acdream_add_plugin(guest-${name} NAME ${name} SOURCES ${source}
    MANIFEST ${CMAKE_CURRENT_BINARY_DIR}/${name}.json DESTINATION ${guests}/${name})
  set_target_properties(guest-${name} PROPERTIES C_STANDARD 99 CXX_STANDARD 17)
  add_dependencies(test-plugin-host guest-${name})
endforeach()
