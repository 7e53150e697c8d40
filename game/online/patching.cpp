#include "patching.hpp"

#include "settings/address.hpp"
#include "settings/settings.hpp"
#include "ui/theme.hpp"

#include <acdream/base/detail/file_name.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace acdream::game {
namespace {

std::string patch_text(const client::PatchProgress& progress) {
    constexpr double mebibyte = 1 << 20;
    return fmt::format("{} of {} records, {:.1f} of {:.1f} MiB", progress.records, progress.total_records,
                       static_cast<double>(progress.bytes) / mebibyte,
                       static_cast<double>(progress.total_bytes) / mebibyte);
}

}  // namespace

std::filesystem::path patch_folder_of(const Login& login) {
    const std::filesystem::path data = settings::data_folder();
    if (data.empty()) return {};
    return data / "patches" /
           acdream::detail::file_name_for(settings::server_key(settings::Address{login.host, login.port}));
}

void PatchLog::update(const client::Client& client) {
    constexpr double seconds_between_lines = 2;
    const client::State& state = client.state();
    const Logger& log = client.assets().log();
    if (!state.patch) {
        if (logged_at_ && state.stage != client::Stage::offline) log.info("the dats are patched");
        logged_at_.reset();
    } else if (!logged_at_ || state.time >= *logged_at_ + seconds_between_lines) {
        logged_at_ = state.time;
        log.info("patching the dats: " + patch_text(*state.patch));
    }
}

void draw_patch_progress(const client::PatchProgress& progress) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const ImVec2 start{0, size.y - ui::scaled(30)};
    const float done =
        static_cast<float>(progress.records) / static_cast<float>(std::max(progress.total_records, 1U));
    const std::string words = "Patching the dats: " + patch_text(progress);
    const ImVec2 room = ImGui::CalcTextSize(words.c_str());

    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    canvas.AddRectFilled(start, size, ui::color::well);
    canvas.AddRectFilled(start, {size.x * done, size.y}, ui::color::bronze);
    canvas.AddText({std::floor((size.x - room.x) / 2), std::floor((start.y + size.y - room.y) / 2)},
                   ui::color::text, words.c_str());
}

}  // namespace acdream::game
