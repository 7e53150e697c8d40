#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/tool/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace acdream::acdat {
namespace {

using dat::DatKind;

constexpr std::array all_kinds{DatKind::portal, DatKind::highres, DatKind::language, DatKind::cell};
constexpr std::string_view unknown_name = "Unknown";

Result<DatKind> parse_kind(std::string_view text) {
    for (const DatKind kind : all_kinds) {
        if (trimmed_lower_case(text) == kind_name(kind)) return kind;
    }
    return fail("'{}' is not portal, highres, language or cell", text);
}

Result<std::string_view> parse_type(std::string_view text) {
    std::vector<std::string_view> names;
    for (const dat::RecordType& type : dat::record_types()) names.push_back(type.kind.name);
    names.push_back(unknown_name);
    for (const std::string_view name : names) {
        if (trimmed_lower_case(text) == lower_case(name)) return name;
    }
    return fail("'{}' is not one of {}", text, fmt::join(names, ", "));
}

}  // namespace

std::string_view kind_name(DatKind kind) {
    constexpr std::array<std::string_view, all_kinds.size()> names{"portal", "highres", "language", "cell"};
    return names[std::to_underlying(kind)];
}

std::string_view type_name(DatKind file, std::uint32_t id) {
    const dat::RecordType* type = dat::record_type(file, id);
    return type != nullptr ? type->kind.name : unknown_name;
}

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path_to_utf8(path.extension()));
}

DatSelection::DatSelection(tool::Arguments& arguments)
    : path{arguments.required("DATS", "A folder of dats, or one dat", tool::parse_path)},
      kind_{arguments.optional("--dat", "Only this one of a folder: portal, highres, language or cell",
                               parse_kind)} {}

Result<std::vector<dat::Container>> DatSelection::open() const {
    std::vector<dat::Container> dats;
    if (std::error_code ignored; !is_directory(path, ignored)) {
        const auto only = dat::Container::open(path);
        if (!only) return fail(only);
        if (kind_ && only->kind() != *kind_)
            return fail("{}: not a {} dat", path_to_utf8(path), kind_name(*kind_));
        return std::vector{*only};
    }
    for (const DatKind kind : all_kinds) {
        if (kind_ && kind != *kind_) continue;
        const auto file = dat::find_dat(path, kind);
        if (!file && file.error().absent && !kind_) continue;
        if (!file) return fail(file);
        const auto opened = dat::Container::open(*file);
        if (!opened) return fail(opened);
        dats.push_back(*opened);
    }
    if (dats.empty())
        return fail("{}: there is no {} or other dat in this folder", path_to_utf8(path),
                    file_name(DatKind::portal));
    return dats;
}

Result<std::vector<dat::Container>> DatSelection::dats_with(std::vector<dat::Container> dats,
                                                            std::uint32_t id) {
    std::vector<dat::Container> found;
    for (dat::Container& dat : dats) {
        const auto entry = dat.find(id);
        if (!entry && !entry.error().absent) return fail(entry);
        if (entry) found.push_back(std::move(dat));
    }
    return found;
}

EntrySelection::EntrySelection(tool::Arguments& arguments)
    : path_{arguments.required("FILE", "A dat", tool::parse_path)},
      type_{arguments.optional("--type", "Only records of this type, such as Setup", parse_type)},
      id_{arguments.optional("--id", "Only the entry with this id", parse_id)} {}

Result<EntrySelection::Selected> EntrySelection::open() const {
    const auto dat = dat::Container::open(path_);
    if (!dat) return fail(dat);
    Result<std::vector<dat::Entry>> entries;
    if (id_) {
        const auto entry = dat->find(*id_);
        if (!entry) return fail(entry);
        entries->push_back(*entry);
    } else if (entries = dat->list(); !entries) {
        return fail(entries);
    }
    if (type_)
        std::erase_if(*entries,
                      [&](const dat::Entry& entry) { return type_name(dat->kind(), entry.id) != *type_; });
    return Selected{*dat, std::move(*entries)};
}

}  // namespace acdream::acdat
