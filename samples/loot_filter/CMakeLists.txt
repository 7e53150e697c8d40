cmake_minimum_required(VERSION 3.25)
project(loot_filter LANGUAGES CXX)

if(NOT TARGET acdream::sdk)
  find_package(acdream REQUIRED COMPONENTS sdk)
endif()

acdream_add_plugin(acdream-loot-filter NAME loot_filter SOURCES loot_filter.cpp rule.cpp rule_editor.cpp DESTINATION ${ACDREAM_SAMPLE_PLUGINS})
target_compile_features(acdream-loot-filter PRIVATE cxx_std_17)
