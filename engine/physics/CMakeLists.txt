acdream_library(physics USES world PRIVATE Boost::headers)
# At -O2, GCC leaves Eigen's three-float expressions as calls.
target_compile_options(acdream-physics PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
