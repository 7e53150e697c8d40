#pragma once

#include <acdream/dat/detail/patches.hpp>

#include <map>
#include <ranges>
#include <unordered_map>

namespace acdream::dat::detail {

/// The files that patch one dat. They have a folder to themselves.
class PatchSet {
public:
    PatchSet() = default;
    PatchSet(std::filesystem::path folder, DatKind kind, std::uint32_t own_iteration)
        : folder_{std::move(folder)}, kind_{kind}, own_iteration_{own_iteration}, complete_{own_iteration} {}

    /// Reads the folder, first removing all of it if a file is damaged, and merges its small files.
    [[nodiscard]] Result<> load(const Logger& log);
    [[nodiscard]] Result<> refresh();
    /// Writes a new file, to be passed to `add_file`. It reads nothing that the other members change.
    [[nodiscard]] Result<std::filesystem::path> write(std::vector<PatchRecord> records,
                                                      std::uint32_t complete) const;
    [[nodiscard]] Result<> add_file(const std::filesystem::path& file);

    [[nodiscard]] std::uint32_t complete() const { return complete_; }
    [[nodiscard]] auto ids() const { return std::views::keys(entries_); }
    [[nodiscard]] auto containers() const { return std::views::values(files_); }
    /// The entry that counts among those up to an iteration, or null. One of no bytes is a purge.
    [[nodiscard]] const Patches::Place* latest(std::uint32_t id, std::uint32_t up_to) const;

private:
    [[nodiscard]] Result<> scan();
    [[nodiscard]] Result<> merge_small_files();
    void clear();

    std::filesystem::path folder_;
    DatKind kind_{};
    std::uint32_t own_iteration_ = 0;
    std::uint32_t complete_ = 0;
    std::map<std::filesystem::path, std::shared_ptr<const Container>> files_;
    std::unordered_multimap<std::uint32_t, Patches::Place> entries_;
};

}  // namespace acdream::dat::detail
