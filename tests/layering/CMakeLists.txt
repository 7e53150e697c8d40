add_test(NAME layering.project
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
add_test(NAME layering.catches-each-breach
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR}/tree -P ${CMAKE_CURRENT_SOURCE_DIR}/breaches.cmake)
