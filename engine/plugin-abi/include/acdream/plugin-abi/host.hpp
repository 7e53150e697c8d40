#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>
#include <acdream/plugin-abi/extensions.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::plugin {

enum class PluginState : std::uint8_t {
    running,
    disabled,  ///< Switched off by `Host::disable`.
    failed,    ///< It, or a plugin that it needs, could not start or is switched off.
};

/// What became of one plugin's folder.
struct Status {
    std::filesystem::path folder;
    std::string id;  ///< Empty, like the next two, if the manifest is bad.
    std::string display_name;
    std::string version;
    std::string error;  ///< Why it failed or, if it is running, why its new library was refused. Else empty.
    PluginState state = PluginState::failed;
    std::uint32_t starts = 0;       ///< Successful ones: each reload adds one.
    std::uint32_t error_count = 0;  ///< Errors that the running instance has logged or caused.
    std::string last_error;         ///< The latest of those.
    /// In its call-backs: the mean of up to 60 frames. Zero unless `Host::measure_time` is on.
    std::chrono::duration<double, std::milli> time_per_frame{};
};

struct HostOptions {
    /// Where plugins keep their data; made when first needed. If empty, there is no storage extension.
    std::filesystem::path storage_folder;
    /// How often `update` looks for changed files. Zero is at every call, and none is never.
    std::optional<std::chrono::milliseconds> watch_interval = std::chrono::milliseconds{250};
    /// Where the copies of libraries lie while they are loaded. If empty, the system's temporary folder.
    std::filesystem::path copies_folder;
};

/// Runs an instance of each plugin in a folder, for as long as it lives.
/// Use it on one thread: that is its plugins' main thread.
class Host {
public:
    /// Loads, initializes and enables the plugins in the sub-folders of `folder`, dependencies first.
    /// One that fails is logged, and costs only itself and its dependents. A missing folder holds none.
    Host(const std::filesystem::path& folder, const Logger& logger, Extensions extensions = {},
         const HostOptions& options = {});
    /// Disables, destroys and unloads them in reverse order.
    ~Host();
    Host(Host&& other) noexcept;
    Host& operator=(Host&& other) noexcept;

    /// Call it once a frame, between frames. It alone starts, stops and reloads plugins, and it ends a frame
    /// for `time_per_frame`. Inside a plugin's call-back it does nothing.
    void update(std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now());

    // These three take effect at the next `update`, so they are safe anywhere. An unknown id is ignored.
    /// Starts the plugin, and those that waited for it.
    void enable(std::string_view id);
    /// Stops and unloads the plugin, after those that depend on it.
    void disable(std::string_view id);
    /// Loads the plugin again, changed or not, and restarts those that depend on it.
    void reload(std::string_view id);

    /// Says whose storage plugins see. Leave empty what is not known, as between logins.
    void set_character(std::string_view server, std::string_view character);
    /// Off at first, as reading the clock costs many times what a call does: turn it on while it is shown.
    void measure_time(bool on);

    /// Every plugin found, in the order of the folders' names.
    [[nodiscard]] std::vector<Status> plugins() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

/// The folder of the running program, links followed. `plugins/` is looked for in it by default.
[[nodiscard]] Result<std::filesystem::path> program_folder();

}  // namespace acdream::plugin
