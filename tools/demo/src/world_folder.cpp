#include "world_folder.hpp"

#include "terrain/region.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/replace_file.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/dat/region.hpp>
#include <acdream/demo/generate.hpp>

#include <zlib.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <string>
#include <vector>

namespace acdream::demo {
namespace {

namespace fs = std::filesystem;
using acdream::detail::path_to_utf8;

constexpr std::string_view checksum_file_name = "demo-checksums.txt";

/// A dat's line in the checksum file: its CRC-32, its size and its usual name.
std::string checksum_line(const fs::path& path, dat::DatKind kind) {
    std::ifstream in{path, std::ios::binary};
    std::vector<char> piece(std::size_t{1} << 18);
    uLong crc = 0;
    std::streamsize size = 0;
    while (in.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        crc = crc32(crc, reinterpret_cast<const Bytef*>(piece.data()), static_cast<uInt>(in.gcount()));
        size += in.gcount();
    }
    return fmt::format("{:08x} {} {}", crc, size, dat::file_name(kind));
}

std::set<std::string> recorded_checksums(const fs::path& folder) {
    std::set<std::string> lines;
    std::ifstream in{folder / checksum_file_name, std::ios::binary};
    std::array<char, 100> line{};
    for (std::size_t count = 0; count < world_dats.size() && in.getline(line.data(), line.size()); ++count)
        lines.emplace(line.data());
    return lines;
}

/// Where a dat is, in whatever letter case, or else where it will be.
fs::path dat_path(const fs::path& folder, dat::DatKind kind) {
    return dat::find_dat(folder, kind).value_or(folder / dat::file_name(kind));
}

bool holds_demo_portal(const fs::path& folder) {
    const auto portal = dat::Container::open(dat_path(folder, dat::DatKind::portal));
    if (!portal) return false;
    const auto bytes = portal->read(dat::region_id.value);
    if (!bytes) return false;
    const auto region = dat::decode<dat::Region>(*bytes);
    return region && region->name == region_name;
}

/// The checksums of the default world of the first release, which recorded none.
constexpr std::array<std::string_view, 3> first_release_checksums{"e97782ad 24541184 client_portal.dat",
                                                                  "02399b33 18592512 client_cell_1.dat",
                                                                  "1a1a36c4 13312 client_local_English.dat"};

}  // namespace

std::vector<fs::path> changed_dats(const fs::path& folder) {
    const std::set<std::string> recorded = recorded_checksums(folder);
    std::vector<fs::path> changed;
    for (const dat::DatKind kind : world_dats) {
        const auto path = dat::find_dat(folder, kind);
        if (!path) continue;
        const std::string line = checksum_line(*path, kind);
        if (!recorded.contains(line) && std::ranges::count(first_release_checksums, line) == 0)
            changed.push_back(*path);
    }
    return changed;
}

Result<> check_replaceable(const fs::path& folder, bool force) {
    if (force && holds_demo_portal(folder)) return {};
    const std::vector<fs::path> changed = changed_dats(folder);
    if (changed.empty()) return {};
    const std::string name = path_to_utf8(changed.front());
    if (!holds_demo_portal(folder))
        return fail("{}: is not part of a demo world; remove it, or name another folder", name);
    return fail("{}: {} since it was generated; name another folder, or give --force to lose the changes",
                name, recorded_checksums(folder).empty() ? "may have been changed" : "has been changed");
}

Result<> write_world(const fs::path& folder, const std::array<dat::DatWriter*, 3>& writers, bool force) {
    acdream::detail::FileBatch batch;
    for (std::size_t i = 0; i < world_dats.size(); ++i) {
        const fs::path path = dat_path(folder, world_dats[i]);
        const auto write = [&](std::ostream& out) { return writers[i]->write(out, path_to_utf8(path)); };
        if (auto added = batch.add(path, write); !added) return added;
    }
    if (auto safe = check_replaceable(folder, force); !safe)
        return safe;  // Generating takes long enough for an import.
    if (auto committed = batch.commit(); !committed) return committed;
    std::string checksums;
    for (const dat::DatKind kind : world_dats)
        checksums += checksum_line(dat_path(folder, kind), kind) + '\n';
    return acdream::detail::replace_file(folder / checksum_file_name, checksums);
}

}  // namespace acdream::demo
