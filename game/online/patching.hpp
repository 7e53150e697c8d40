#pragma once

#include "core/options.hpp"

#include <acdream/client/client.hpp>

namespace acdream::game {

/// Where a server's patches are kept. Empty if the user has no data folder.
[[nodiscard]] std::filesystem::path patch_folder_of(const Login& login);

/// Logs how a patch is getting on: at its start and end, and every few seconds between.
class PatchLog {
public:
    void update(const client::Client& client);

private:
    std::optional<double> logged_at_;
};

/// Draws a progress bar along the bottom of the window, within an ImGui frame.
void draw_patch_progress(const client::PatchProgress& progress);

}  // namespace acdream::game
