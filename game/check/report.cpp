#include "report.hpp"

#include <acdream/base/detail/utf8_path.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace acdream::game::check {
namespace {

void replace_all(std::string& text, std::string_view old_text, std::string_view new_text) {
    for (std::size_t at = 0; (at = text.find(old_text, at)) != std::string::npos; at += new_text.size())
        text.replace(at, old_text.size(), new_text);
}

std::string redacted(std::string line, const std::filesystem::path& folder) {
    constexpr std::size_t longest = 400;
    if (folder.has_relative_path()) {
        // A folder's own name is followed by a colon or a space, and a file's name follows a separator.
        for (const char* after : {":", " "})
            replace_all(line, detail::path_to_utf8(folder) + after, fmt::format("DAT_DIR{}", after));
        replace_all(line, detail::path_to_utf8(folder / ""), "");
        replace_all(line, detail::path_to_utf8(folder), "DAT_DIR");
    }
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    if (line.size() > longest) line = line.substr(0, longest) + "...";
    return line;
}

}  // namespace

void Messages::add(std::string message) {
    const std::scoped_lock lock{*mutex_};
    ++count_;
    kept_.insert(std::move(message));
    if (kept_.size() > max_kept_) kept_.erase(std::prev(kept_.end()));
}

void Messages::add_count(std::size_t count) {
    const std::scoped_lock lock{*mutex_};
    count_ += count;
}

std::string format_section(std::string_view name, const Section& section,
                           const std::filesystem::path& dat_folder) {
    const char* status = section.failed() ? "FAILED" : section.skipped ? "skipped" : "ok";
    std::string text = fmt::format("{:<8}{}", status, name);
    if (!section.summary.empty()) text += ": " + redacted(section.summary, dat_folder);
    text += '\n';
    const auto list = [&](const Messages& messages, std::string_view kind) {
        for (const std::string& message : messages.kept())
            text += fmt::format("{:<10}{}: {}\n", "", kind, redacted(message, dat_folder));
        if (const std::size_t more = messages.count() - messages.kept().size(); more > 0)
            text += fmt::format("{:<10}{}: and {} more\n", "", kind, more);
    };
    list(section.failures, "error");
    list(section.notes, "note");
    return text;
}

}  // namespace acdream::game::check
