#pragma once

#include "replay/recording.hpp"

#include <acdream/world/assets.hpp>

namespace acdream::client {

/// A folder in the system's temporary folder, removed with all that it holds on destruction.
class TemporaryFolder {
public:
    TemporaryFolder() = default;
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Creates the folder on the first call, and returns its path.
    [[nodiscard]] Result<std::filesystem::path> path();

private:
    std::filesystem::path path_;
};

/// Implements `Replay::apply_patches`. The capture's records are written to `scratch`.
[[nodiscard]] world::Assets patch_for_replay(Recording& recording, const world::Assets& assets,
                                             const std::filesystem::path& patch_folders,
                                             TemporaryFolder& scratch);

}  // namespace acdream::client
