#include "file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/dats.hpp>

#include <algorithm>
#include <cctype>

namespace acdream::dat {
namespace {

constexpr std::array search_order{DatKind::portal, DatKind::highres, DatKind::language};

bool same_but_for_case(std::string_view a, std::string_view b) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(a, b, {}, lower, lower);
}

/// Only the subset tells a highres dat from a portal dat, and not every writer sets it.
DatKind family_of(DatKind kind) {
    return kind == DatKind::highres ? DatKind::portal : kind;
}

}  // namespace

Result<std::filesystem::path> find_dat(const std::filesystem::path& folder, DatKind kind) {
    const std::string_view wanted = file_name(kind);
    std::error_code error;
    std::filesystem::path found;
    for (std::filesystem::directory_iterator file{folder, error}, end; !error && file != end;
         file.increment(error)) {
        const std::string name = path_text(file->path().filename());
        if (name == wanted) return file->path();
        if (same_but_for_case(name, wanted) && file->path() > found) found = file->path();
    }
    if (error) return fail("{}: cannot be read as a folder of dats: {}", path_text(folder), error.message());
    if (found.empty()) return fail_absent("{}: there is no {} in this folder", path_text(folder), wanted);
    return found;
}

struct Dats::Files {
    std::array<std::optional<Container>, 4> by_kind;
};

Result<Dats> Dats::open(const std::filesystem::path& folder) {
    auto files = std::make_shared<Files>();
    for (const DatKind kind : {DatKind::portal, DatKind::cell, DatKind::highres, DatKind::language}) {
        const bool required = kind == DatKind::portal || kind == DatKind::cell;
        const auto path = find_dat(folder, kind);
        if (!path && path.error().absent && !required) continue;
        if (!path) return fail(path);
        auto container = Container::open(*path);
        if (!container) return fail(container);
        if (family_of(container->kind()) != family_of(kind)) {
            return fail("{}: its header says that it is a {}", path_text(*path),
                        file_name(container->kind()));
        }
        files->by_kind[std::to_underlying(kind)] = std::move(*container);
    }
    return Dats{std::move(files)};
}

const Container* Dats::container(DatKind kind) const {
    const auto& file = files_->by_kind[std::to_underlying(kind)];
    return file ? &*file : nullptr;
}

Result<Dats::Found> Dats::find(const RecordKind& kind, std::uint32_t id) const {
    if (!kind.holds(id)) return fail_absent("{} is not the id of a {}", hex_id(id), kind.name);
    for (const DatKind file : search_order) {
        const Container* holder = container(file);
        if (holder == nullptr) continue;
        const auto entry = holder->find(id);
        if (entry) return Found{holder, *entry};
        if (!entry.error().absent) return fail(entry);
    }
    return fail_absent("the dats have no {} {}", kind.name, hex_id(id));
}

Error Dats::undecodable(const Found& found, const RecordKind& kind, const Error& cause) {
    return fail("{}: {} {}: {}", found.holder->file_->name, kind.name, hex_id(found.entry.id), cause.message)
        .error();
}

template <class Record>
Result<Record> Dats::load_from_cell_dat(CellId id) const {
    const Container* holder = container(DatKind::cell);
    const auto entry = holder->find(id.value);
    if (!entry) return fail(entry);
    return load_found<Record>({holder, *entry});
}

Result<Landblock> Dats::landblock(LandblockId id) const {
    return load_from_cell_dat<Landblock>(CellId::in(id, Landblock::cell_index));
}

Result<LandblockInfo> Dats::landblock_info(LandblockId id) const {
    return load_from_cell_dat<LandblockInfo>(CellId::in(id, LandblockInfo::cell_index));
}

Result<EnvCell> Dats::env_cell(CellId id) const {
    if (!id.indoors() || id.index() >= LandblockInfo::cell_index) {
        return fail_absent("{} is not the id of an EnvCell", to_string(id));
    }
    return load_from_cell_dat<EnvCell>(id);
}

bool Dats::contains(LandblockId id) const {
    return container(DatKind::cell)->find(CellId::in(id, Landblock::cell_index).value).has_value();
}

}  // namespace acdream::dat
