find_package(PkgConfig REQUIRED)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)

acdream_library(audio USES world PRIVATE PkgConfig::openal)
target_compile_definitions(acdream-audio PRIVATE AL_ALEXT_PROTOTYPES)
