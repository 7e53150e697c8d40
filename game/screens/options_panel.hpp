#pragma once

#include "settings/settings.hpp"

#include <acdream/client/client.hpp>

namespace acdream::screens {

/// Sound, view, mouse, keys, the options that the server keeps, and logging off.
class OptionsPanel {
public:
    /// Draws it if `open`, which its close button clears. It changes `settings`; the program applies and saves
    /// them. `client` may be null. `view_distance` is the one in use.
    void draw(bool& open, settings::Settings& settings, client::Client* client, int view_distance);

    /// The next key is for a binding, so it must not act in the game, even if it is Esc.
    [[nodiscard]] bool wants_keys() const { return capture_.has_value(); }

private:
    struct Capture {
        settings::Command command{};
        std::size_t place = 0;
    };

    std::optional<Capture> capture_;
};

}  // namespace acdream::screens
