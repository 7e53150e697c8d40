acdream_library(client USES physics net)
# Its time goes to physics and to decoding, and optimising the rest further would slow the first build.
target_compile_options(acdream-client PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
acdream_unity_group(client_world src/core src/session src/objects src/movement)
acdream_unity_group(client_gameplay src/items src/character src/combat)
acdream_unity_group(client_social src/chat src/social src/housing)
acdream_unity_group(client_dats src/patching src/replay)
