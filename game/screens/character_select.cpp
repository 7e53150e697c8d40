#include "character_select.hpp"

#include "ui/theme.hpp"

#include <fmt/core.h>

namespace acdream::screens {
namespace {

const ImVec2 list_size{440, 580};

/// In one line, however long.
void draw_world_name(std::string_view name) {
    ImGui::PushFont(ui::font(ui::Font::title));
    ui::text(name.empty() ? "Characters" : name.substr(0, name.find('\n')), ui::color::gold);
    ImGui::PopFont();
    ImGui::Separator();
}

}  // namespace

bool CharacterSelect::draw(client::Client& client) {
    const client::State& state = client.state();
    std::vector<ui::Form::Row> rows;
    std::size_t chosen = 0;
    for (const client::Character& character : state.characters) {
        if (character.id == to_delete_ && !character.deleted) {
            draw_confirmation(client, character);
            return false;
        }
        if (character.id == selected_) chosen = rows.size();
        rows.push_back({character.name, character.deleted ? "deleted" : ""});
    }

    form.begin("Characters", list_size, {0.5F, 0.45F});
    draw_world_name(state.world_name);
    form.begin_page(152);
    bool go = false;
    if (rows.empty()) {
        form.note("This account has no characters yet.", ui::color::faint);
    } else {
        go = form.list(rows, chosen);
    }
    form.end_page();

    const bool entering = state.stage == client::Stage::entering;
    const bool idle = !entering && pending_action_ == client::ActionId::none;
    if (!idle) {
        form.message(entering ? "Entering the world..." : "Waiting for the server...", ui::color::gold, 2);
    } else if (error.empty()) {
        form.message(fmt::format("{} of {} characters", rows.size(), state.character_slots), ui::color::faint,
                     2);
    } else {
        form.message(error, ui::color::bad, 2);
    }

    const bool any = !rows.empty();
    const bool deleted = any && state.characters[chosen].deleted;
    selected_ = any ? state.characters[chosen].id : client::ObjectId::none;
    // With nobody to enter as, the first thing that Enter does is to make somebody.
    bool create = false;
    if (!any) {
        create = form.button("Create your first character", 0, idle);
    } else if (form.button(deleted ? "Restore" : "Enter the world", 0, idle) || (go && idle)) {
        begin_action(deleted ? client.restore_character(selected_) : client.enter_world(selected_));
    }
    create |= form.button("New character", 198, idle && std::ssize(rows) < state.character_slots);
    ImGui::SameLine();
    const bool remove = form.button("Delete", 0, idle && any && !deleted);
    if (form.button("Disconnect")) client.disconnect();
    form.end();

    if (remove) to_delete_ = selected_;
    if (remove || create) {
        form.focus(0);
        error.clear();
    }
    return create;
}

void CharacterSelect::draw_confirmation(client::Client& client, const client::Character& character) {
    form.begin("Delete a character", {list_size.x, 180}, {0.5F, 0.45F});
    ui::heading("Delete this character?");
    form.message(character.name +
                     "\nThe server lets you restore a character only for a while. Then it is gone for "
                     "good, with all that it owns.",
                 ui::color::text, 4);
    const bool keep = form.button("Keep", 198) || form.escaped();
    ImGui::SameLine();
    const bool remove = form.button("Delete", 0, true, ui::color::bad);
    form.end();
    if (remove) begin_action(client.delete_character(character.id));
    if (keep || remove) select(selected_);
}

void CharacterSelect::begin_action(client::ActionId action) {
    pending_action_ = action;
    error.clear();
}

void CharacterSelect::handle_event(const client::event::ActionEnded& ended) {
    if (ended.action != pending_action_) return;
    pending_action_ = {};
    error = ended.failure;
}

void CharacterSelect::entered() {
    begin_action(client::ActionId::none);
    select(selected_);
}

void CharacterSelect::select(client::ObjectId character) {
    selected_ = character;
    to_delete_ = {};
    form.focus(0);
}

}  // namespace acdream::screens
