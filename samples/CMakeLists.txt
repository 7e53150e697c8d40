# Each sample is a project of its own, which also builds against the installed SDK.
set(CMAKE_COMPILE_WARNING_AS_ERROR ${ACDREAM_WARNINGS_AS_ERRORS})
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Wno-psabi)
endif()

# Those that play for you stay out of plugins/, and run only when --plugins names this folder.
set(ACDREAM_SAMPLE_PLUGINS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/sample-plugins)

acdream_add_folders(.)
