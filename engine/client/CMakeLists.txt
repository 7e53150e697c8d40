acdream_library(client USES physics net)
# Its time goes to physics and to decoding, and optimising the rest further would slow the first build.
target_compile_options(acdream-client PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
