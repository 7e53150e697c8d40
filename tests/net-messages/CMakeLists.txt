find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)

acdream_test(net-messages acdream::net-json Boost::json)
target_include_directories(test-net-messages PRIVATE ${PROJECT_SOURCE_DIR}/engine/net/src)
target_compile_definitions(test-net-messages PRIVATE
  ACDREAM_NET_CASES="${PROJECT_SOURCE_DIR}/../shared/conformance/net/cases")
