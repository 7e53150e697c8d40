# Each sample is a project of its own, which also builds against the installed SDK.
set(CMAKE_COMPILE_WARNING_AS_ERROR ${ACDREAM_WARNINGS_AS_ERRORS})
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Wno-psabi)
endif()

acdream_add_folders(.)
