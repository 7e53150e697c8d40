find_package(benchmark REQUIRED)

acdream_program(acdream-bench benchmark::benchmark acdream::base)
