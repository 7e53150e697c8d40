# Each lies alone in a folder of plugins.
foreach(source proxy.c parrot.c shopper.cpp)
  cmake_path(GET source STEM name)
  configure_file(plugin.json.in ${name}.json)
  acdream_add_plugin(test-plugin-host-${name} NAME ${name} SOURCES ${source}
    MANIFEST ${CMAKE_CURRENT_BINARY_DIR}/${name}.json DESTINATION ${test_plugins}/${name})
  set_target_properties(test-plugin-host-${name} PROPERTIES C_STANDARD 99 CXX_STANDARD 17)
  add_dependencies(test-plugin-host test-plugin-host-${name})
endforeach()
