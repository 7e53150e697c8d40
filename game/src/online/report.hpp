#pragma once

#include "hud/hud.hpp"
#include "sights.hpp"

#include <array>
#include <deque>
#include <filesystem>

namespace acdream::game {

/// By `client::Stage`.
inline constexpr std::array stage_names{"login",    "connecting", "choosing", "entering",
                                        "arriving", "playing",    "leaving"};

/// The file of `--report`, for scripts that work the window by keys and mouse. docs/client.md describes it.
class Report {
public:
    static constexpr std::size_t chat_lines = 200;

    explicit Report(std::filesystem::path file) : file_{std::move(file)} {}

    /// Replaces the file whole, at the end of an ImGui frame.
    [[nodiscard]] Result<> write(const Sights& sights, std::span<const client::Event> events,
                                 const hud::Places& places);

private:
    std::filesystem::path file_;
    std::uint64_t frame_ = 0;
    std::deque<std::string> chat_;
};

}  // namespace acdream::game
