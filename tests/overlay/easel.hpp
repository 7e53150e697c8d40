#pragma once

#include "hud/desk.hpp"
#include "overlay/overlay.hpp"

#include <acdream/ext/overlay.hpp>

#include <gmock/gmock.h>

namespace acdream::test {

/// An overlay on an ImGui with no window, seen from the middle of a landblock, looking north.
class Easel : public testing::Test {
protected:
    /// A plugin within the test.
    struct Plugin {
        plugin::Caller caller;
        sdk::Host host{caller.host()};
        sdk::Overlay overlay{host};
    };

    [[nodiscard]] Plugin start(const std::string& id) const { return {{id, ".", {}, extensions}}; }

    void frame(int count = 1) {
        for (; count > 0; --count) {
            places.clear();
            ImGui::GetIO().DeltaTime = 0.5F;
            ImGui::NewFrame();
            overlay.draw({.view = view, .icons = icons, .places = &places});
            ImGui::Render();
        }
    }
    void point_at(const std::string& place) {
        frame(3);
        ImGui::GetIO().MousePos = places.at(place);
        frame();
    }
    void click(const std::string& place, int button = ImGuiMouseButton_Left) {
        point_at(place);
        for (const bool down : {true, false}) {
            ImGui::GetIO().MouseDown[button] = down;
            frame();
        }
        frame();
    }
    void type(const char* text) {
        ImGui::GetIO().AddInputCharactersUTF8(text);
        frame();
    }

    Gui gui;
    hud::Icons icons{demo_assets(), no_texture};
    scene::View view{.eye = {CellId{0xA9B4001C}, {.origin = {96, 96, 10}}}};
    hud::Places places;
    overlay::Overlay overlay;
    plugin::Extensions extensions = overlay.offer();
    Plugin ann = start("ann");
};

}  // namespace acdream::test
