find_package(Threads REQUIRED)

acdream_program(acserve acdream-serve acdream-tool Threads::Threads)
add_dependencies(acserve acdream-demo-world)
