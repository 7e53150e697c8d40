# A program of its own, so that the world is rewritten only when the generator or the dat library changes.
acdream_program(acdream-demo-writer acdream-demo)
set_target_properties(acdream-demo-writer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/demo)
set(dats ${folder}/client_portal.dat ${folder}/client_cell_1.dat ${folder}/client_local_English.dat)
add_custom_command(OUTPUT ${dats}
  COMMAND acdream-demo-writer ${folder}
  DEPENDS acdream-demo-writer
  COMMENT "Generating the demo world"
  VERBATIM)
add_custom_target(acdream-demo-world ALL DEPENDS ${dats})
