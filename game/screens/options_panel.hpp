#pragma once

#include "settings/settings.hpp"
#include "ui/form.hpp"

#include <acdream/client/client.hpp>

namespace acdream::screens {

/// The options panel: sound, view, mouse, keys, the options that the server keeps, and logging off.
class OptionsPanel {
public:
    /// Draws it if `open`, which its close button clears. It changes `settings`; the program applies and
    /// saves them. `client` may be null. `view_distance` is the one in use.
    void draw(bool& open, settings::Settings& settings, client::Client* client, int view_distance);

    /// Whether it has the focus, so that keys must not act in the game. It closes itself on Esc and on its
    /// own key.
    [[nodiscard]] bool wants_keys() const;

private:
    struct Capture {
        settings::Command command{};
        std::size_t place = 0;
        std::optional<settings::Chord> modifier;
    };

    void draw_keys(settings::Bindings& keys);
    /// Takes the next key for the binding that is being changed.
    void capture_key(settings::Bindings& keys);

    ui::Form form_;
    std::size_t page_ = 0;
    std::optional<Capture> capture_;
    std::optional<int> focused_frame_;
    std::string help_;
    settings::Bindings defaults_;
};

}  // namespace acdream::screens
