acdream_test(dat acdream::dat-json PkgConfig::sndfile PkgConfig::stb)
target_compile_definitions(test-dat PRIVATE ACDREAM_DAT_CASES="${PROJECT_SOURCE_DIR}/../shared/conformance/dat/cases")
