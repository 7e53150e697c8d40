#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string_view>

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    if (std::ranges::find(arguments, std::string_view{"--version"}) != arguments.end()) {
        fmt::print("{}\n", ACDREAM_VERSION);
        return 0;
    }
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
