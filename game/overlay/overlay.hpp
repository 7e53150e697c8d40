#pragma once

#include "plugin_ui.hpp"
#include "settings/bindings.hpp"

#include <acdream/plugin-abi/detail/listeners.hpp>
#include <acdream/plugin-abi/host.hpp>

namespace acdream::overlay {

/// The overlay extension, and the list of plugins. It needs an ImGui context, and must outlive the host that
/// it is offered to.
class Overlay {
public:
    [[nodiscard]] plugin::Extensions offer(plugin::Extensions others = {});

    /// Calls the hotkeys that were struck, and takes their keys away until they are let go.
    void take_keys(settings::Keys& held, settings::Keys& pressed);
    /// Within an ImGui frame: every layer, and every window that is shown.
    void draw(const FrameContext& context);
    /// Within an ImGui frame: the list of plugins while `open`. It measures their time meanwhile.
    void list(plugin::Host& plugins, const FrameContext& context, bool& open);

private:
    /// What is kept of a window when its plugin stops.
    struct WindowState {
        std::string plugin;
        bool shown = false;
        bool inherited = false;  ///< From an instance that has stopped.
    };
    struct Window {
        std::string identity;
        std::string title;
        acdream_window start;
        WindowState* state;
    };
    struct Hotkey {
        settings::Chord chord;
        std::string purpose;
    };
    using Windows = plugin::Listeners<acdream_draw_callback, Window>;

    [[nodiscard]] static const acdream_ext_overlay& functions();
    acdream_subscription add_window(const acdream_host* host, const acdream_window* start,
                                    acdream_draw_callback callback, void* user);
    acdream_subscription add_hotkey(const acdream_host* host, std::string_view keys, std::string_view purpose,
                                    acdream_hotkey_callback callback, void* user);
    /// Null unless it is that plugin's.
    [[nodiscard]] Window* find(const acdream_host* host, acdream_subscription window);
    void draw_window(const Windows::Item& window, const FrameContext& context);
    void describe(plugin::Host& plugins, const plugin::Status& status);

    PluginUi plugin_ui_;
    std::map<std::string, WindowState> window_states_;  // By Window::identity.
    Windows windows_{"a window's draw callback"};
    plugin::Listeners<acdream_draw_callback> layers_{"a layer's draw callback"};
    plugin::Listeners<acdream_hotkey_callback, Hotkey> hotkeys_{"a hotkey's callback"};
    settings::Keys taken_;
    std::string clipboard_;
    bool measuring_ = false;
};

}  // namespace acdream::overlay
