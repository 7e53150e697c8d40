find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)

acdream_program(acnet acdream-tool acdream::net-json Boost::json)
