#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>
#include <acdream/plugin-abi/extensions.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace acdream::plugin {

/// What became of one plugin's folder.
struct Status {
    std::filesystem::path folder;
    std::string id;  ///< Empty, like the next two, if the manifest is bad.
    std::string display_name;
    std::string version;
    std::string error;  ///< Why it is not running; empty if it is.
};

/// Runs an instance of each plugin in a folder, for as long as it lives.
/// Use it on one thread: that is its plugins' main thread.
class Host {
public:
    /// Loads, initializes and enables the plugins in the sub-folders of `folder`, dependencies first.
    /// One that fails is logged, and costs only itself and its dependents. A missing folder holds none.
    Host(const std::filesystem::path& folder, const Logger& logger, Extensions extensions = {});
    /// Disables, destroys and unloads them in reverse order.
    ~Host();
    Host(Host&& other) noexcept;
    Host& operator=(Host&& other) noexcept;

    /// Every plugin found, in the order of the folders' names.
    [[nodiscard]] std::vector<Status> plugins() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

/// The folder of the running program, links followed. `plugins/` is looked for in it by default.
[[nodiscard]] Result<std::filesystem::path> program_folder();

}  // namespace acdream::plugin
