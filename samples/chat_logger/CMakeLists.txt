cmake_minimum_required(VERSION 3.25)
project(chat_logger LANGUAGES C)

if(NOT TARGET acdream::sdk)
  find_package(acdream REQUIRED COMPONENTS sdk)
endif()

acdream_add_plugin(acdream-chat-logger NAME chat_logger SOURCES chat_logger.c DESTINATION ${ACDREAM_SAMPLE_PLUGINS})
target_compile_features(acdream-chat-logger PRIVATE c_std_99)
