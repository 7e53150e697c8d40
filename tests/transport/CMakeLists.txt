find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)

acdream_test(transport acdream::net Boost::json)
target_include_directories(test-transport PRIVATE ${PROJECT_SOURCE_DIR}/engine/net/src)
target_compile_definitions(test-transport PRIVATE ACDREAM_NET_CASES="${PROJECT_SOURCE_DIR}/../shared/conformance/net/cases")
