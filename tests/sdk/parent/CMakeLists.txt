# A project with acdream inside it, from the folder SOURCE or from GIT_URL. It links the components LINK, which are
# separated by commas, and fails if acdream changed its settings.
cmake_minimum_required(VERSION 3.25)
project(parent LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

function(read_settings out)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  get_directory_property(folders INCLUDE_DIRECTORIES)
  set(${out} "${options} ${definitions} ${folders} ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE} ${CMAKE_BUILD_TYPE}
    ${CMAKE_CXX_STANDARD} ${CMAKE_UNITY_BUILD} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${CMAKE_MODULE_PATH}
    ${CMAKE_INSTALL_LIBDIR} ${CPACK_GENERATOR}" PARENT_SCOPE)
endfunction()

read_settings(before)
if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(acdream GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(acdream)
else()
  add_subdirectory(${SOURCE} acdream)
endif()
read_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "acdream changed\n${before}\nto\n${after}")
endif()

string(REPLACE , ";" targets "${LINK}")
list(TRANSFORM targets PREPEND acdream::)
add_executable(tool tool.cpp)
target_link_libraries(tool PRIVATE ${targets})
file(GENERATE OUTPUT tool-options.txt CONTENT "$<TARGET_PROPERTY:tool,COMPILE_OPTIONS>")
