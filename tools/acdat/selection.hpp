#pragma once

#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/dat/container.hpp>
#include <acdream/tool/command.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How the commands' arguments choose dats and entries.

namespace acdream::acdat {

using detail::path_to_utf8;

/// A dat kind's name: `portal`, `highres`, `language` or `cell`.
[[nodiscard]] std::string_view kind_name(dat::DatKind kind);
/// The name of an entry's record type, or `Unknown`.
[[nodiscard]] std::string_view type_name(dat::DatKind file, std::uint32_t id);
/// A path's extension in lower case.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

/// The arguments `DATS` and `--dat`.
class DatSelection {
public:
    explicit DatSelection(tool::Arguments& arguments);

    /// Opens a folder's dats in the order portal, highres, language, cell; or else one dat.
    [[nodiscard]] Result<std::vector<dat::Container>> open() const;
    /// Keeps the dats that have this entry, which may be none.
    [[nodiscard]] static Result<std::vector<dat::Container>> dats_with(std::vector<dat::Container> dats,
                                                                       std::uint32_t id);

    const std::filesystem::path& path;

private:
    const std::optional<dat::DatKind>& kind_;
};

/// The arguments `FILE`, `--type` and `--id`.
class EntrySelection {
public:
    struct Selected {
        dat::Container dat;
        std::vector<dat::Entry> entries;
    };

    explicit EntrySelection(tool::Arguments& arguments);
    [[nodiscard]] Result<Selected> open() const;

private:
    const std::filesystem::path& path_;
    const std::optional<std::string_view>& type_;
    const std::optional<std::uint32_t>& id_;
};

}  // namespace acdream::acdat
