#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <mutex>
#include <set>
#include <string>

namespace acdream::game::check {

/// Counts messages and keeps the first few in sorted order, which is the same on every run.
/// Any thread may add to it.
class Messages {
public:
    explicit Messages(std::size_t max_kept) : max_kept_{max_kept} {}

    void add(std::string message);
    /// Counts further messages without their text.
    void add_count(std::size_t count);

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] const std::set<std::string>& kept() const { return kept_; }

private:
    std::unique_ptr<std::mutex> mutex_ = std::make_unique<std::mutex>();
    std::size_t max_kept_;
    std::size_t count_ = 0;
    std::set<std::string> kept_;
};

/// The result of one stage of the check.
struct Section {
    std::string summary;
    bool skipped = false;
    Messages failures{10};
    Messages notes{5};  ///< Worth knowing, but no failure.

    [[nodiscard]] static Section skip(std::string reason) {
        return {.summary = std::move(reason), .skipped = true};
    }
    [[nodiscard]] bool failed() const { return failures.count() > 0; }
};

/// A section as lines of the report. The absolute path `dat_folder` is taken out of them wherever it occurs,
/// and so is all but printable ASCII.
[[nodiscard]] std::string format_section(std::string_view name, const Section& section,
                                         const std::filesystem::path& dat_folder);

}  // namespace acdream::game::check
