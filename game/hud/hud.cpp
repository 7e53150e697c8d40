#include "hud.hpp"

#include "layout.hpp"
#include "panels.hpp"
#include "pursuits.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::hud {
namespace {

/// The window that shows a panel, and its page there.
std::pair<Pane, int> home_of(Panel panel) {
    constexpr std::pair<Pane, int> homes[]{{Pane::inventory, 0}, {Pane::sheet, 0},        {Pane::sheet, 1},
                                           {Pane::spells, 0},    {Pane::enchantments, 0}, {Pane::map, 0},
                                           {Pane::social, 0},    {Pane::social, 1},       {Pane::social, 2},
                                           {Pane::social, 3},    {Pane::sheet, 2},        {Pane::journal, 0},
                                           {Pane::journal, 1}};
    return homes[std::to_underlying(panel)];
}

bool in_world(const client::State& state) {
    return state.stage >= client::Stage::arriving && state.self() != nullptr;
}

}  // namespace

struct Hud::Parts {
    Parts(Client& played, Icons& icons) : client{played}, ui{played, icons} {}

    Client& client;
    Context ui;
    Radar radar;
    ChatPanel chat;
    InventoryPanel inventory;
    ContainerPanel container;
    VendorPanel vendor;
    CombatBar combat;
    SpellBar spell_bar;
    SpellBook spell_book;
    MapPanel map;
    BookPanel book;
    FellowshipPage fellowship;
    FriendsPage friends;
    SquelchesPage squelches;
    ContractsPage contracts;
    HousePage house;
    SalvagePanel salvage;
    CrystalPanel crystal;
    std::map<Pane, int> pages;
    bool watches_fellowship = false, watches_allegiance = false, shows_house = false;
    std::optional<Drag> let_go;

    void draw_sheet() {
        const Window window{ui, "sheet", layout::left(), Pane::sheet, ui.state.self()->name};
        tabs(ui, std::array{"Attributes", "Skills", "Titles"}, pages[Pane::sheet]);
        if (pages[Pane::sheet] == 2) return draw_titles(ui);
        draw_experience(ui);
        pages[Pane::sheet] == 0 ? draw_attributes(ui) : draw_skills(ui);
    }

    void draw_social() {
        const Window window{ui, "social", layout::left(), Pane::social, "Company"};
        int& page = pages[Pane::social];
        tabs(ui, std::array{"Fellowship", "Allegiance", "Friends", "Squelches"}, page);
        if (page == 0) fellowship.draw(ui);
        if (page == 1) draw_allegiance(ui);
        if (page == 2) friends.draw(ui);
        if (page == 3) squelches.draw(ui);
    }

    void draw_journal() {
        const Window window{ui, "journal", layout::left(), Pane::journal, "Journal"};
        tabs(ui, std::array{"Contracts", "House"}, pages[Pane::journal]);
        pages[Pane::journal] == 0 ? contracts.draw(ui) : house.draw(ui);
    }

    void draw_windows() {
        draw_vitals(ui);
        draw_target(ui);
        radar.draw(ui);
        chat.draw(ui);
        draw_buttons(ui);
        draw_shortcuts(ui);
        const client::CombatMode mode = ui.state.player.combat_mode;
        if (mode == client::CombatMode::magic || ui.is_open(Pane::spells)) {
            spell_bar.draw(ui);
        } else if (mode != client::CombatMode::peace) {
            combat.draw(ui);
        }
        if (ui.is_open(Pane::inventory)) inventory.draw(ui);
        if (ui.is_open(Pane::sheet)) draw_sheet();
        if (ui.is_open(Pane::spells)) spell_book.draw(ui, spell_bar);
        if (ui.is_open(Pane::enchantments)) draw_enchantments(ui);
        if (ui.is_open(Pane::map)) map.draw(ui);
        if (ui.is_open(Pane::social)) draw_social();
        if (ui.is_open(Pane::journal)) draw_journal();
        if (ui.is_open(Pane::container)) container.draw(ui);
        if (ui.is_open(Pane::trade)) draw_trade(ui);
        if (ui.is_open(Pane::appraisal)) draw_appraisal(ui);
        vendor.draw(ui);
        salvage.draw(ui);
        crystal.draw(ui);
        book.draw(ui);
        draw_dialogs(ui);
    }

    /// ImGui's own drag and drop needs two frames over the target, and so loses a quick drop when they are
    /// slow.
    void begin_drag() {
        const ImGuiIO& io = ImGui::GetIO();
        const ImVec2 from = io.MouseClickedPos[ImGuiMouseButton_Left];
        if (!ui.drag && ImGui::IsMousePosValid() &&
            std::hypot(io.MousePos.x - from.x, io.MousePos.y - from.y) > scaled(6))
            ui.drag = ui.pressed;
        if (ui.drag) ui.drag->splits |= io.KeyShift;
    }

    void end_drag() {
        const ImVec2 mouse = ImGui::GetMousePos();
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            if (const ImTextureID icon = ui.drag ? ui.icons.get(ui.drag->icon) : ImTextureID{}) {
                const float half = scaled(16);
                ImGui::GetForegroundDrawList()->AddImage(icon, {mouse.x - half, mouse.y - half},
                                                         {mouse.x + half, mouse.y + half});
            }
            return;
        }
        ui.pressed.reset();
        const std::optional<Drag> drag = std::exchange(ui.drag, std::nullopt);
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        const bool on_screen = mouse.x >= 0 && mouse.y >= 0 && mouse.x < screen.x && mouse.y < screen.y;
        if (!drag || !on_screen ||
            ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow |
                                   ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
            return;
        if (drag->kind == Drag::Kind::shortcut) ui.later(&Client::set_shortcut, drag->place, ObjectId::none);
        if (drag->kind == Drag::Kind::bar_spell)
            ui.later(&Client::remove_from_spell_bar, drag->place, drag->id);
        if (drag->kind == Drag::Kind::item) {
            let_go = drag;
            ui.requests.drop_at = mouse;
        }
    }
};

Hud::Hud(Client& client, Icons& icons) : parts_{std::make_unique<Parts>(client, icons)} {}

Hud::~Hud() = default;

void Hud::take(std::span<const client::Event> events) {
    constexpr std::size_t most_messages = 100;
    for (const client::Event& event : events) {
        Context& ui = parts_->ui;
        if (const auto* chat = std::get_if<client::event::Chat>(&event)) parts_->chat.add(ui, *chat);
        if (const auto* ended = std::get_if<client::event::ActionEnded>(&event)) {
            parts_->container.on_ended(ui, *ended);
            end_writing(ui, *ended);
        }
        if (const auto* salvaged = std::get_if<client::event::Salvaged>(&event))
            parts_->salvage.on_salvaged(ui, *salvaged);
        if (const auto* popup = std::get_if<client::event::Popup>(&event);
            popup && ui.messages.size() < most_messages)
            ui.messages.push_back(popup->text);
        if (const auto* changed = std::get_if<client::event::StageChanged>(&event);
            changed != nullptr && changed->stage < client::Stage::entering) {
            // Nothing of one character is left for the next, but the windows stay where they were put.
            auto fresh = std::make_unique<Parts>(parts_->client, ui.icons);
            fresh->ui.adjustments = std::move(ui.adjustments);
            if (ui.places) fresh->ui.places.emplace();
            parts_ = std::move(fresh);
        }
    }
    parts_->ui.act();
}

Requests Hud::draw() {
    Context& ui = parts_->ui;
    if (ui.places) ui.places->clear();
    if (!in_world(ui.state)) return {};
    ui.act();
    parts_->begin_drag();
    parts_->draw_windows();
    parts_->end_drag();

    const bool fellowship = shown(Panel::fellowship), allegiance = shown(Panel::allegiance);
    if (std::exchange(parts_->watches_fellowship, fellowship) != fellowship)
        ui.later(&Client::watch_fellowship, fellowship);
    if (std::exchange(parts_->watches_allegiance, allegiance) != allegiance)
        ui.later(&Client::watch_allegiance, allegiance);
    const bool house = shown(Panel::house) && ui.state.house;
    if (!std::exchange(parts_->shows_house, house) && house) ui.later(&Client::refresh_house);
    ui.act();
    return std::exchange(ui.requests, {});
}

Arrangement Hud::arrangement() const {
    Arrangement windows;
    const auto whole = [](float length) { return static_cast<int>(std::lround(length)); };
    for (const auto& [name, by] : parts_->ui.adjustments)
        windows[name] = {whole(by.shift.x), whole(by.shift.y), whole(by.growth.x), whole(by.growth.y)};
    return windows;
}

void Hud::arrange(const Arrangement& windows) {
    const auto pair = [](int x, int y) { return ImVec2{static_cast<float>(x), static_cast<float>(y)}; };
    parts_->ui.adjustments.clear();
    for (const auto& [name, by] : windows)
        parts_->ui.adjustments[name] = {pair(by[0], by[1]), pair(by[2], by[3])};
}

void Hud::toggle(Panel panel) {
    const auto [pane, page] = home_of(panel);
    shown(panel) ? parts_->ui.close(pane) : parts_->ui.open(pane);
    parts_->pages[pane] = page;
}

bool Hud::shown(Panel panel) const {
    const auto [pane, page] = home_of(panel);
    return parts_->ui.is_open(pane) && parts_->pages[pane] == page;
}

bool Hud::close_top_panel() {
    Context& ui = parts_->ui;
    ui.act();
    if (ui.drag || ui.aiming != ObjectId::none) {
        ui.drag = ui.pressed = std::nullopt;
        ui.aiming = {};
        return true;
    }
    const std::optional<Pane> top = ui.top();
    if (top) ui.close(*top);
    ui.act();
    return top.has_value();
}

void Hud::begin_typing(std::string_view start) {
    parts_->ui.typing = start;
}

void Hud::begin_reply() {
    parts_->chat.begin_reply(parts_->ui);
}

void Hud::use_shortcut(std::size_t place) {
    const auto& shortcuts = parts_->ui.state.player.shortcuts;
    if (place < shortcuts.size()) use(shortcuts[place]);
}

void Hud::cast_from_bar(std::size_t place) {
    parts_->spell_bar.cast(parts_->ui, place);
    parts_->ui.act();
}

void Hud::cast_current() {
    parts_->spell_bar.cast(parts_->ui);
    parts_->ui.act();
}

void Hud::step_spell(int step) {
    parts_->spell_bar.step_spell(parts_->ui, step);
}

void Hud::step_spell_bar(int step) {
    parts_->spell_bar.step_bar(step);
}

void Hud::attack(client::AttackHeight height) {
    parts_->combat.attack(parts_->ui, height);
    parts_->ui.act();
}

void Hud::step_power(int step) {
    parts_->combat.step_power(parts_->ui, step);
    parts_->ui.act();
}

void Hud::click(ObjectId object) {
    parts_->ui.click(object);
    parts_->ui.act();
}

void Hud::use(ObjectId object) {
    parts_->ui.use(object);
    parts_->ui.act();
}

void Hud::examine(ObjectId object) {
    parts_->ui.examine(object);
    parts_->ui.act();
}

void Hud::split(ObjectId stack) {
    parts_->ui.split(stack);
}

void Hud::make_shortcut(ObjectId item) {
    const client::State& state = parts_->ui.state;
    const auto& places = state.player.shortcuts;
    const auto* free = std::ranges::find_if(places, [&](ObjectId held) { return !state.owns(held); });
    if (state.owns(item) && free != places.end() && std::ranges::find(places, item) == places.end())
        parts_->client.set_shortcut(static_cast<std::size_t>(free - places.begin()), item);
}

void Hud::drop(ObjectId onto) {
    Context& ui = parts_->ui;
    const std::optional<Drag> drag = std::exchange(parts_->let_go, std::nullopt);
    if (!drag) return;
    const ObjectId item = drag->object();
    ui.with_amount(item, drag->splits,
                   [=](Client& client, int amount) { client.drop_on(item, onto, amount); });
    ui.act();
}

const Places& Hud::places() {
    if (!parts_->ui.places) parts_->ui.places.emplace();
    return *parts_->ui.places;
}

}  // namespace acdream::hud
