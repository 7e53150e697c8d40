#pragma once

#include "bindings.hpp"

#include <acdream/base/result.hpp>

#include <filesystem>

namespace acdream::settings {

struct Mouse {
    static constexpr float least_sensitivity = 0.1F, greatest_sensitivity = 5;

    float sensitivity = 1;  ///< Multiplies drags.
    bool invert_y = false;

    bool operator==(const Mouse&) const = default;
};

/// What lasts from one run to the next. Text is UTF-8.
struct Settings {
    static constexpr int farthest_view = 30;

    std::string dat_folder;  ///< Empty for the demo world.
    std::string server;      ///< HOST:PORT, as last used.
    std::string account;
    float volume = 1;                  ///< From 0 to 1.
    std::optional<int> view_distance;  ///< In landblocks. Empty for what suits the graphics card.
    Mouse mouse;
    Bindings keys;

    bool operator==(const Settings&) const = default;
};

/// `settings.json` in the user's configuration folder. Empty if the environment names none.
[[nodiscard]] std::filesystem::path user_file();
/// The user's folder for patches, plugins' storage, chat logs and screenshots. It may not exist yet.
/// Empty if the environment names none.
[[nodiscard]] std::filesystem::path data_folder();

/// Settings, and the file that they are kept in.
class Store {
public:
    /// Keeps nothing: for tests and offscreen runs.
    Store() = default;
    /// Reads `file` if it is there. What cannot be used has its default, and is told of by `take_notices`.
    explicit Store(std::filesystem::path file);

    Settings values;

    /// Writes what has changed in `values` into the file as it is now. With no change it costs a comparison,
    /// and a failure is not tried again until the next change.
    Result<> save();
    /// Sentences for the user, each given once.
    [[nodiscard]] std::vector<std::string> take_notices();

private:
    std::filesystem::path file_;
    Settings saved_, tried_;
    std::vector<std::string> notices_;
};

}  // namespace acdream::settings
