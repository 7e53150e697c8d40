// libFuzzer's entry points. It leaves flags with two hyphens to us: --target=NAME --demo=DIR.

#include "targets/targets.hpp"

#include <cstdio>
#include <cstdlib>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using namespace acdream;

const fuzz::Target* chosen = nullptr;

fuzz::FuzzContext& fuzz_context() {
    static fuzz::FuzzContext context;
    return context;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    constexpr std::string_view demo_flag = "--demo=";
    for (const std::string_view argument : std::span{*arguments, static_cast<std::size_t>(*count)}) {
        if (argument.starts_with(demo_flag)) fuzz_context().demo_world = argument.substr(demo_flag.size());
        for (const fuzz::Target& target : fuzz::targets()) {
            if (argument == "--target=" + std::string{target.name}) chosen = &target;
        }
    }
    if (chosen != nullptr && !fuzz_context().demo_world.empty()) return 0;
    std::fputs("usage: acdream-fuzz --target=NAME --demo=DIR [libFuzzer's flags], or use tools/fuzz\n",
               stderr);
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run(fuzz_context(), {data, size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    const Bytes changed = fuzz::mutate(*chosen, {data, size}, seed, [](Bytes& bytes) {
        constexpr std::size_t growth = 64;
        const std::size_t before = bytes.size();
        bytes.resize(before + growth);
        bytes.resize(LLVMFuzzerMutate(bytes.data(), before, bytes.size()));
    });
    size = std::min(changed.size(), most);
    std::copy_n(changed.begin(), size, data);
    return size;
}
