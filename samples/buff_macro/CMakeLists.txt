cmake_minimum_required(VERSION 3.25)
project(buff_macro LANGUAGES CXX)

if(NOT TARGET acdream::sdk)
  find_package(acdream REQUIRED COMPONENTS sdk)
endif()

acdream_add_plugin(acdream-buff-macro NAME buff_macro SOURCES buff_macro.cpp DESTINATION ${ACDREAM_SAMPLE_PLUGINS})
target_compile_features(acdream-buff-macro PRIVATE cxx_std_17)
