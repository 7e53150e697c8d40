cmake_minimum_required(VERSION 3.25)
project(packet_inspector LANGUAGES CXX)

if(NOT TARGET acdream::sdk)
  find_package(acdream REQUIRED COMPONENTS sdk)
endif()

acdream_add_plugin(acdream-packet-inspector NAME packet_inspector SOURCES packet_inspector.cpp DESTINATION ${ACDREAM_SAMPLE_PLUGINS})
target_compile_features(acdream-packet-inspector PRIVATE cxx_std_17)
