acdream_library(audio USES world PRIVATE PkgConfig::openal)
target_compile_definitions(acdream-audio PRIVATE AL_ALEXT_PROTOTYPES)
