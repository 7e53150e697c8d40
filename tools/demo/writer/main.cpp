// A step of the build. People use `acworld generate`.

#include <acdream/demo/generate.hpp>

#include <filesystem>
#include <iostream>
#include <string>

namespace {

namespace fs = std::filesystem;

/// Moves a folder whose dats were changed to a free name beside it, as the build must neither stop nor lose
/// them.
void set_aside_if_changed(const fs::path& folder) {
    if (acdream::demo::changed_dats(folder).empty()) return;
    fs::path kept;
    for (int number = 1; kept.empty() || fs::exists(kept); ++number)
        kept = fs::path{folder} += "-changed-" + std::to_string(number);
    fs::rename(folder, kept);
    std::cerr << "The dats in " << folder << " were changed, and are kept in " << kept << ".\n";
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2 || *argv[1] == '-') {
        std::cerr << "usage: acdream-demo-writer FOLDER\n";
        return 2;
    }
    set_aside_if_changed(argv[1]);
    const auto written = acdream::demo::generate(argv[1]);
    if (!written) std::cerr << written.error().message << '\n';
    return written ? 0 : 1;
} catch (const fs::filesystem_error& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
