#pragma once

#include "demo/demo_world.hpp"
#include "screens/options_panel.hpp"
#include "screens/screens.hpp"
#include "support/imgui_input.hpp"
#include "support/network.hpp"
#include "ui/gui_context.hpp"
#include "ui/theme.hpp"

#include <acdream/serve/server.hpp>

#include <gtest/gtest.h>

namespace acdream::test {

/// Drives the screens by mouse and keys, with no window, against the practice server on a simulated clock.
struct ScreensFixture : testing::Test {
    ScreensFixture() {
        gui.records_controls = true;
        ImGuiIO& io = ImGui::GetIO();
        io.DisplaySize = {1280, 720};
        set_up_keys();
        ui::apply_theme(1);
        io.Fonts->Build();
        frames(3);
    }

    void frames(int count) {
        for (; count > 0; --count) {
            now += std::chrono::milliseconds{50};
            network.serve(server, now);
            const auto events = client.update(now);
            ImGui::NewFrame();
            const screens::Request asked = front.draw(&client, events);
            options.draw(options_open, saved, &client, 3);
            ImGui::Render();
            if (asked.kind != screens::Request::Kind::none) request = asked;
            if (asked.kind == screens::Request::Kind::connect)
                client.connect(network.link(), asked.credentials);
        }
    }
    void settle() { frames(80); }

    void press(std::initializer_list<const char*> chords) {
        for (const char* name : chords) {
            const settings::Chord chord = settings::Chord::parse(name).value();
            for (const bool down : {true, false}) {
                gui.keys_down[chord.key] = gui.keys_pressed[chord.key] = down;
                if (chord.shift) gui.keys_down[settings::Chord::parse("Left Shift")->key] = down;
                for (const auto& [key, known] : named_keys)
                    if (settings::Chord::parse(known)->key == chord.key) set_key(key, down);
                frames(1);
            }
        }
    }
    void type(const char* text) {
        ImGui::GetIO().AddInputCharactersUTF8(text);
        frames(1);
    }
    [[nodiscard]] static const ui::ControlMap& controls() { return ui::GuiContext::current().controls(); }
    void click(const std::string& words) {
        ImGui::GetIO().MousePos = controls().at(words);
        for (const bool down : {false, true, false, false}) {
            ImGui::GetIO().MouseDown[0] = down;
            frames(1);
        }
    }
    [[nodiscard]] testing::AssertionResult shows(std::string_view part) const {
        std::string all;
        for (const auto& [words, place] : controls()) all += words + "|";
        return testing::AssertionResult{all.contains(part)} << all;
    }

    void log_in() {
        for (const char* text : {" 127.0.0.1 : 9050 ", "ann"}) {
            type(text);
            press({"Tab"});
        }
        type("secret");
        press({"Enter"});
        settle();
    }

    static constexpr std::pair<ImGuiKey, const char*> named_keys[]{
        {ImGuiKey_Tab, "Tab"},     {ImGuiKey_Enter, "Enter"},    {ImGuiKey_Escape, "Esc"},
        {ImGuiKey_Space, "Space"}, {ImGuiKey_LeftArrow, "Left"}, {ImGuiKey_RightArrow, "Right"},
        {ImGuiKey_UpArrow, "Up"},  {ImGuiKey_DownArrow, "Down"}};

    ui::GuiContext gui;
    net::Instant now{};
    Network network;
    serve::Server server = serve::Server::open(demo_world(), now).value();
    client::Client client{demo_world()};
    settings::Settings saved;
    screens::Screens front{saved};
    screens::OptionsPanel options;
    bool options_open = false;
    screens::Request request;
};

}  // namespace acdream::test
