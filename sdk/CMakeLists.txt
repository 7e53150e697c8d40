# acdream::sdk is the plugin C headers: all that a plugin needs.
add_library(acdream-sdk INTERFACE)
acdream_component(sdk INTERFACE)

include(cmake/acdream-add-plugin.cmake)
