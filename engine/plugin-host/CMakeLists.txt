acdream_library(plugin-host USES client plugin-abi)
# It only copies and passes on, and optimising it further would slow the first build.
target_compile_options(acdream-plugin-host PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)
