#include "screens.hpp"

#include "creator.hpp"
#include "login.hpp"
#include "roster.hpp"

namespace acdream::screens {

using client::Stage;

struct Screens::Parts {
    Login login;
    Roster roster;
    std::optional<Creator> creator;  // It keeps its choices when the player goes back.
    bool creating = false;
    Stage stage = Stage::offline;
    const Form* shown = nullptr;
    Preview preview;
    std::uint64_t creator_revision = 0;

    void take(const client::State& state, const client::Event& event);
    void begin_creating(const world::Assets& assets);
    void draw_creator(client::Client& client);
};

void Screens::Parts::take(const client::State& state, const client::Event& event) {
    const auto* ended = std::get_if<client::event::ActionEnded>(&event);
    if (ended == nullptr) return;
    roster.take(*ended);
    if (!creator || !creator->take(*ended)) return;
    creator.reset();
    creating = false;
    if (!state.characters.empty()) roster.select(state.characters.back().id);
}

void Screens::Parts::begin_creating(const world::Assets& assets) {
    if (!creator) {
        auto opened = Creator::open(assets);
        if (!opened) {
            roster.problem = opened.error().message;
            return;
        }
        creator = std::move(*opened);
        creator_revision = 0;
    }
    creator->form.focus(0);
    creating = true;
}

void Screens::Parts::draw_creator(client::Client& client) {
    creating = creator->draw(client);
    shown = &creator->form;
    const Preview& latest = creator->preview();
    if (std::exchange(creator_revision, latest.revision) != latest.revision) {
        preview.figure = latest.figure;
        ++preview.revision;
    }
    preview.turn = latest.turn;
    preview.close_up = latest.close_up;
}

Screens::Screens(settings::Settings& settings) : parts_{std::make_unique<Parts>(Login{settings})} {}

Screens::~Screens() = default;

Request Screens::draw(client::Client* client, std::span<const client::Event> events) {
    Parts& parts = *parts_;
    const Stage stage = client != nullptr ? client->state().stage : Stage::offline;
    bool went_offline = std::exchange(parts.stage, stage) != stage && stage == Stage::offline;
    if (client != nullptr) {
        for (const client::Event& event : events) {
            parts.take(client->state(), event);
            // A connection can begin and end between two frames.
            went_offline |=
                stage == Stage::offline && std::holds_alternative<client::event::StageChanged>(event);
        }
        if (went_offline && client->state().ending) parts.login.ended(*client->state().ending);
    }

    parts.shown = nullptr;
    if (stage != Stage::choosing) parts.creating = false;
    if (stage == Stage::offline || stage == Stage::connecting) {
        parts.roster = {};
        parts.creator.reset();
        parts.shown = &parts.login.shown();
        return parts.login.draw(client);
    }
    if (parts.creating) {
        parts.draw_creator(*client);
    } else if (stage == Stage::choosing || stage == Stage::entering) {
        parts.shown = &parts.roster.form;
        if (parts.roster.draw(*client)) parts.begin_creating(client->assets());
    } else {
        parts.roster.entered();
    }
    return {};
}

void Screens::report(std::string problem) {
    parts_->login.report(std::move(problem));
}

const Preview* Screens::preview() const {
    return parts_->creating && parts_->shown == &parts_->creator->form ? &parts_->preview : nullptr;
}

Places Screens::places() const {
    return parts_->shown != nullptr ? parts_->shown->places() : Places{};
}

}  // namespace acdream::screens
