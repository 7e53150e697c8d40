#include "options_panel.hpp"

#include "ui/gui_context.hpp"
#include "ui/theme.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace acdream::screens {
namespace {

using client::Option;
using settings::Command;

struct OptionRow {
    Option option;
    std::string_view label;
    std::string_view group;  ///< Empty for that of the row above.
};

constexpr OptionRow option_rows[]{
    {Option::run_by_default, "Run unless the walk key is held", "Movement and combat"},
    {Option::mouse_turning, "Turn with the mouse"},
    {Option::repeat_attacks, "Repeat attacks"},
    {Option::auto_target, "Choose a target automatically"},
    {Option::charge_attack, "Charge at a distant target"},
    {Option::accept_gifts, "Accept gifts", "Other players"},
    {Option::drag_opens_trade, "Dragging an item to a player opens a trade"},
    {Option::ignore_trade_requests, "Ignore requests to trade"},
    {Option::ignore_allegiance_requests, "Ignore offers of allegiance"},
    {Option::ignore_fellowship_requests, "Ignore invitations to fellowships"},
    {Option::accept_fellowships, "Join fellowships without being asked"},
    {Option::share_experience, "Share experience with fellows"},
    {Option::share_loot, "Share loot with fellows"},
    {Option::appear_offline, "Appear offline to friends"},
    {Option::hear_allegiance, "Hear allegiance chat", "Chat"},
    {Option::hear_general, "Hear general chat"},
    {Option::hear_trade, "Hear trade chat"},
    {Option::hear_group, "Hear LFG chat"},
    {Option::hear_roleplay, "Hear role-play chat"},
    {Option::hear_society, "Hear society chat"},
    {Option::timestamps, "Show timestamps"},
    {Option::show_coordinates, "Show coordinates by the radar", "Display"},
    {Option::show_helm, "Show my headgear"},
    {Option::show_cloak, "Show my cloak"},
};

void draw_percentage(ui::Form& form, std::string_view name, float& value, float min, float max) {
    const auto percent = [](float number) { return static_cast<int>(std::lround(number * 100)); };
    int shown = percent(value);
    if (form.slider(name, shown, percent(min), percent(max), 5, fmt::format("{}%", shown)))
        value = static_cast<float>(shown) / 100;
}

/// Steps through the usual rates, from whichever the file gave.
void draw_frame_cap(ui::Form& form, std::string_view name, int& cap, std::initializer_list<int> usual) {
    const int step = form.choice(name, cap == 0 ? "the display's rate" : fmt::format("{} a second", cap));
    const int* above = std::ranges::upper_bound(usual, cap);
    const int* same = std::ranges::lower_bound(usual, cap);
    if (step > 0) cap = above != usual.end() ? *above : *usual.begin();
    if (step < 0) cap = *std::prev(same != usual.begin() ? same : usual.end());
}

void draw_general(ui::Form& form, settings::Settings& values, int view_distance) {
    using settings::Mouse;
    ui::heading("Sound and view");
    draw_percentage(form, "Volume", values.volume, 0, 1);
    int radius = values.view_distance.value_or(view_distance);
    constexpr int block_meters = 192;
    if (form.slider("View distance", radius, 0, settings::Settings::max_view_distance, 1,
                    fmt::format("{} m", radius * block_meters + block_meters / 2)))
        values.view_distance = radius;
    form.checkbox("Show terrain to the horizon", values.horizon);
    form.checkbox("Terrain detail texture", values.terrain_detail);
    draw_frame_cap(form, "Frame cap", values.frame_cap, {0, 30, 60, 90, 120, 144, 240});
    draw_frame_cap(form, "In the background", values.background_frame_cap, {1, 5, 10, 15, 30, 60});
    form.checkbox("Full screen", values.full_screen);
    ImGui::Spacing();
    ui::heading("Mouse");
    draw_percentage(form, "Sensitivity", values.mouse.sensitivity, Mouse::min_sensitivity,
                    Mouse::max_sensitivity);
    form.checkbox("Invert up and down", values.mouse.invert_y);
    ImGui::Spacing();
    ui::heading("Chat");
    form.checkbox("Keep a log of the chat", values.chat_log);
}

void draw_character(ui::Form& form, client::Client& client) {
    for (const OptionRow& row : option_rows) {
        if (!row.group.empty()) ui::heading(row.group);
        bool on = client.state().player.has(row.option);
        if (form.checkbox(row.label, on)) client.set_option(row.option, on);
    }
}

}  // namespace

void OptionsPanel::draw(bool& open, settings::Settings& settings, client::Client* client, int view_distance) {
    constexpr std::string_view pages[]{"General", "Keys", "Character"};
    if (!open) {
        capture_.reset();
        return;
    }
    const bool in_world = client != nullptr && client->state().stage == client::Stage::playing;
    form_.begin("Options", {600, 560}, {0.5F, 0.4F}, &open);
    const bool appearing = ImGui::IsWindowAppearing();
    if (appearing) form_.focus(0);
    if (appearing || !form_.has_keys()) capture_.reset();
    if (form_.has_keys()) focused_frame_ = ImGui::GetFrameCount();
    if (capture_) {
        form_.ignore_keys();
        capture_key(settings.keys);
    } else if (const auto chord = ui::chord_pressed(); chord && form_.has_keys() && !appearing) {
        const auto& own = settings.keys[Command::options_panel];
        if (form_.escaped() || std::find(own.begin(), own.end(), *chord) != own.end()) open = false;
    }

    form_.tabs(pages, page_);
    ImGui::PushID(static_cast<int>(page_));
    form_.begin_page(page_ == 1 ? 83 : 39);
    help_ = "Choose a key to change it, or + to add one.";
    if (page_ == 0) draw_general(form_, settings, view_distance);
    if (page_ == 1) draw_keys(settings.keys);
    if (page_ == 2 && in_world) draw_character(form_, *client);
    if (page_ == 2 && !in_world)
        form_.note("The server keeps these for each character. Enter the world to change them.",
                   ui::color::faint);
    form_.end_page();
    ImGui::PopID();

    if (page_ == 1) form_.message(help_, capture_ ? ui::color::gold : ui::color::faint, 2);
    if (form_.button("Close", 278)) open = false;
    ImGui::SameLine();
    if (form_.button("Log off", 0, in_world)) {
        client->log_off();
        open = false;
    }
    form_.end();
}

bool OptionsPanel::wants_keys() const {
    return focused_frame_ && ImGui::GetFrameCount() - *focused_frame_ <= 1;
}

void OptionsPanel::draw_keys(settings::Bindings& keys) {
    constexpr float key_width = 112;
    if (form_.button("Restore the default keys", 0, keys != defaults_)) keys = defaults_;
    std::string_view group;
    for (std::size_t index = 0; index < settings::command_count; ++index) {
        const auto command = static_cast<Command>(index);
        const settings::CommandInfo& info = settings::info(command);
        if (std::exchange(group, info.group) != info.group) ui::heading(group);
        form_.label(info.label);
        const float column = ImGui::GetCursorPosX();
        const std::vector<settings::Chord>& chords = keys[command];
        std::string clashes;
        for (std::size_t place = 0; place <= chords.size() && place < settings::Bindings::max_chords;
             ++place) {
            if (place > 0) ImGui::SameLine(0, ui::scaled(4));
            const bool adds = place == chords.size();
            if (place > 0 && !adds && place % 3 == 0) {
                ImGui::NewLine();
                ImGui::SetCursorPosX(column);
            }
            const std::string name = adds ? "+" : chords[place].name();
            const auto others = adds ? std::vector<Command>{} : keys.conflicts(command, chords[place]);
            for (const Command other : others)
                clashes += fmt::format("{} is also the key for \"{}\". ", name, settings::info(other).label);
            const bool waiting = capture_ && capture_->command == command && capture_->place == place;
            const ImU32 tint = waiting ? ui::color::gold : others.empty() ? 0 : ui::color::bad;
            if (form_.button(waiting ? "..." : name, adds ? 28 : key_width, true, tint))
                capture_ = {command, place};
        }
        if (clashes.empty()) continue;
        clashes.pop_back();
        ImGui::SetCursorPosX(column);
        form_.note(clashes, ui::color::bad);
    }
    if (capture_)
        help_ = fmt::format(
            "Press the key for \"{}\". Esc {}; a click cancels.", settings::info(capture_->command).label,
            capture_->place < keys[capture_->command].size() ? "removes this one" : "adds none");
}

void OptionsPanel::capture_key(settings::Bindings& keys) {
    std::optional<settings::Chord> chord = ui::chord_pressed();
    // A modifier may be the start of a chord, so it counts only once it is let go.
    if (chord && chord->is_modifier()) capture_->modifier = std::exchange(chord, std::nullopt);
    if (!chord && capture_->modifier &&
        !ui::GuiContext::current().keys_down[static_cast<std::size_t>(capture_->modifier->key)])
        chord = capture_->modifier;
    if (chord) {
        std::vector<settings::Chord> chords = keys[capture_->command];
        chords.resize(std::max(chords.size(), capture_->place + 1));
        chords[capture_->place] = *chord;
        if (chord == settings::Chord::parse("Esc"))
            chords.erase(chords.begin() + static_cast<std::ptrdiff_t>(capture_->place));
        keys.set(capture_->command, chords);
    }
    if (chord || ImGui::IsMouseClicked(0)) capture_.reset();
}

}  // namespace acdream::screens
