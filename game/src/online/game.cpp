#include "controls.hpp"
#include "keeping/keeper.hpp"
#include "online.hpp"
#include "overlay/overlay.hpp"
#include "overlays.hpp"
#include "portrait.hpp"
#include "printable.hpp"
#include "replay/deck.hpp"
#include "report.hpp"
#include "screens/options_panel.hpp"
#include "screens/screens.hpp"
#include "uplink.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/present/sky.hpp>

#include <utility>

namespace acdream::game {
namespace {

using client::Stage;

/// The login form starts as the saved settings, under what the command line says.
std::unique_ptr<screens::Screens> open_screens(settings::Settings& saved, const Start& start) {
    const settings::Settings before = saved;
    const Login& login = start.login;
    saved = login_form(saved, login.host, login.port, login.credentials.account, start.folder);
    auto opened = std::make_unique<screens::Screens>(saved);
    saved = before;
    return opened;
}

class Game final : public Activity {
public:
    Game(const Run& run, const Start& start)
        : run_{run}, start_{start},
          surroundings_{start.assets, run.radius(), run.options.time.value_or(default_time),
                        !run.options.offscreen},
          uplink_{run, start.assets, run.options.offscreen ? plugin::Extensions{} : overlay_.offer()},
          presenter_{start.assets, {.placeholders = start.replay.has_value()}}, icons_{start.assets},
          hud_{client_, icons_}, controls_{client_, hud_, run.store.values},
          screens_{open_screens(run.store.values, start)}, backdrop_clock_{surroundings_.settings.clock},
          view_{.eye = start.arrival.eye} {
        if (run.options.report) report_.emplace(*run.options.report);
        if (!start.problem.empty()) screens_->report(start.problem);
        if (start.replay) {
            deck_.emplace(client_, hud_, *start.replay, !run.options.seek);
        } else if (can_connect(start)) {
            connect(start.login);
        }
        skips_screens_ = start.login.host.empty();
    }

    void prepare(scene::Viewport viewport) override {
        if (deck_) return prepare_replay(viewport);
        bool prepared = false;
        while (!outcome && !interrupted() &&
               !(state().stage == Stage::playing && loaded() && !state().self()->hidden())) {
            update({}, viewport, physics::min_tick);
            if (feet() && !std::exchange(prepared, true)) surroundings_.prepare(view_.eye);
            Uplink::rest();
        }
    }

    void update(const Input& input, scene::Viewport viewport, float seconds) override {
        Input ours = options_.wants_keys() ? Input{} : input;
        overlay_.take_keys(ours.held, ours.pressed);
        if (deck_) ours = deck_->act(ours, seconds);
        // What was clicked on is the last picture, and what it does should be sent in this frame.
        if (in_world()) {
            controls_.act(ours, sights(), seconds);
        } else {
            controls_.rest();
        }
        events_ = uplink_.update();
        follow_patches();
        if (run_.options.offscreen) {
            if (!deck_) outcome = uplink_.unattended_outcome();
        } else {
            deck_ ? deck_->pass_to_hud(events_) : hud_.take(events_);
            if (const auto kept = keeper_.take(state(), events_); !kept) complain(kept.error().message);
        }

        presenter_.look_from((deck_ ? deck_->inside(controls_.camera) : controls_.camera.inside())
                                 ? state().player.id
                                 : client::ObjectId::none);
        presenter_.update(surroundings_.scene, surroundings_.effects, state(), events_);
        const float passed = deck_ ? deck_->passed_in(seconds) : seconds;
        view_ = {.viewport = viewport, .seconds = view_.seconds + passed};
        show_surroundings(seconds, passed);
        if (state().stage == Stage::arriving && feet() && scene_loaded()) client_.place_loaded();

        constexpr float clearing_seconds = 0.4F;
        const Stage stage = state().stage;
        skips_screens_ = skips_screens_ && (stage == Stage::connecting || stage == Stage::entering);
        const bool between = skips_screens_ || stage == Stage::entering || stage == Stage::arriving;
        portal_space_ = between ? 1 : std::max(portal_space_ - seconds / clearing_seconds, 0.0F);
    }

    void show_panels(const render::Renderer& /*renderer*/, const Input& /*input*/, double /*frame_ms*/,
                     double /*cpu_ms*/) override {
        if (in_world()) mark_selection(sights());
        hud::Places places;
        draw_plugins(overlay_, uplink_, sights(), icons_, controls_.plugins_open,
                     report_ ? &places : nullptr);
        if (portal_space_ > 0) draw_portal_space(portal_space_);
        if (!skips_screens_ && !deck_) take(screens_->draw(&client_, events_));
        if (state().patch) draw_patch_progress(*state().patch);

        const hud::Requests asked = hud_.draw();
        if (deck_) deck_->draw();
        if (asked.options) controls_.options_open = !controls_.options_open;
        if (asked.drop_at)
            hud_.drop(sights().object_at(Vec2{asked.drop_at->x, asked.drop_at->y} *
                                         ImGui::GetIO().DisplayFramebufferScale.x));
        if (!in_world()) controls_.options_open = controls_.plugins_open = false;
        options_.draw(controls_.options_open, run_.store.values, &client_, run_.radius());

        keep_settings();
        if (!report_) return;
        places.merge(screens_->places());
        places.insert(hud_.places().begin(), hud_.places().end());
        if (deck_) places.insert(deck_->places().begin(), deck_->places().end());
        if (controls_.options_open) places.insert(options_.places().begin(), options_.places().end());
        if (const auto written = report_->write(sights(), events_, places); !written) outcome = written;
    }

    [[nodiscard]] const scene::Scene& scene() const override { return surroundings_.scene; }
    [[nodiscard]] const scene::View& view() const override { return view_; }
    /// A login that is under way is not yet the view that was asked for.
    [[nodiscard]] bool loaded() const override {
        const Stage stage = state().stage;
        return (stage == Stage::offline || stage == Stage::choosing || stage == Stage::playing) &&
               scene_loaded();
    }
    [[nodiscard]] std::string title() const override {
        const auto place = feet();
        if (!place || state().stage != Stage::playing) return stage_names[std::to_underlying(state().stage)];
        return fmt::format("{} - {} - {}", printable(state().self()->name),
                           deck_ ? "replay" : printable(keeper_.server_name()),
                           describe_place(client_.assets(), *place));
    }
    void tell(const std::string& news) override {
        if (in_world()) client_.print(news);
    }

private:
    [[nodiscard]] const client::State& state() const { return client_.state(); }
    [[nodiscard]] bool in_world() const {
        return state().stage == Stage::arriving || state().stage == Stage::playing;
    }
    [[nodiscard]] bool scene_loaded() const { return surroundings_.loaded() && presenter_.settled(); }
    [[nodiscard]] Sights sights() const { return {surroundings_.scene, view_, presenter_, state()}; }

    /// Where the player is drawn.
    [[nodiscard]] std::optional<Position> feet() const {
        const client::Object* self = state().self();
        if (self == nullptr) return std::nullopt;
        const auto drawn = surroundings_.scene.position(presenter_.instance_of(self->id));
        return drawn ? drawn : state().shown(*self);
    }

    /// The replay stands still while the view loads, so that the same flags give the same picture.
    void prepare_replay(scene::Viewport viewport) {
        deck_->replay.set_paused(true);
        do {
            update({}, viewport, physics::min_tick);
        } while (!deck_->cued() && !interrupted());
        presenter_.finish(surroundings_.scene, surroundings_.effects, state());
        update({}, viewport, physics::max_tick * 10);  // The camera backs away.
        surroundings_.prepare(view_.eye);
        deck_->replay.set_paused(false);
    }

    /// Each server has its own patches, so the client's dats change as it logs in.
    void follow_patches() {
        const world::Assets& assets = client_.assets();
        if (assets == surroundings_.assets()) return;
        portrait_.reset();
        presenter_ = present::Presenter{assets};
        icons_ = hud::Icons{assets};
        surroundings_.start_afresh(assets);
    }

    /// `passed` is the world's time, which in a replay is not the camera's.
    void show_surroundings(float seconds, float passed) {
        constexpr float lamp_height = 2;
        const auto place = feet();
        const screens::Preview* preview = screens_->preview();
        if (preview == nullptr) portrait_.reset();
        if (place) {
            controls_.camera.follow(client_.physics(), *place, seconds);
            view_.eye = deck_ ? deck_->eye(controls_.camera, *place) : controls_.camera.eye();
        } else if (preview != nullptr) {
            if (!portrait_)
                portrait_.emplace(client_.assets(), surroundings_, client_.physics(), start_.arrival.feet,
                                  preview->figure.setup);
            portrait_->update(*preview, view_, seconds);
        } else {
            view_.eye = start_.arrival.eye;
        }

        Settings& shown = surroundings_.settings;
        shown = {.radius = run_.radius(),
                 .horizon = run_.options.horizon || run_.store.values.horizon,
                 .clock = place && !run_.options.time && state().server_time != 0 ? state().server_time
                                                                                  : backdrop_clock_,
                 .clock_runs = false,
                 .volume = run_.store.values.volume,
                 .terrain_detail = run_.store.values.terrain_detail};
        if (std::exchange(fog_, state().fog) != state().fog)
            surroundings_.set_sky(present::sky_options(state()));
        Position lamp = place.value_or(view_.eye);
        lamp.frame.origin.z() += lamp_height;
        surroundings_.update(view_.eye, lamp, passed);
    }

    void connect(const Login& login) {
        keeper_.begin(login.host, login.port, login.credentials.account, start_.folder);
        const auto connected = uplink_.connect(login);
        if (connected) return;
        if (run_.options.offscreen) outcome = connected;
        complain(connected.error().message);
    }

    void take(screens::Request request) {
        using Kind = screens::Request::Kind;
        if (request.kind == Kind::quit) outcome.emplace();
        if (request.kind != Kind::connect && request.kind != Kind::look_around) return;

        const Options::Path folder = request.dat_folder.empty() ? Options::Path{} : request.dat_folder;
        const Login login{request.host, request.port, std::move(request.credentials), start_.login.character};
        std::error_code ignored;
        const bool same =
            folder && start_.folder ? equivalent(*folder, *start_.folder, ignored) : folder == start_.folder;
        if (same && request.kind == Kind::connect) return connect(login);

        auto next = same ? start_ : Start::open(folder, {}, start_.assets.log());
        if (!next) return complain(next.error().message);
        next->viewer = request.kind == Kind::look_around;
        next->login = login;
        successor = std::move(*next);
        outcome.emplace();
    }

    void keep_settings() {
        if (const auto saved = ImGui::IsAnyMouseDown() && !outcome ? Result<>{} : run_.store.save(); !saved)
            complain(saved.error().message);
        // With no screen to show them, they wait for the chat.
        if (state().stage != Stage::offline && !in_world()) return;
        for (const std::string& notice : run_.store.take_notices()) complain(notice);
    }

    void complain(const std::string& problem) {
        if (!run_.options.offscreen) start_.assets.log().warning(problem);
        if (in_world()) return client_.print(problem, client::Channel::error);
        screens_->report(problem);
    }

    const Run& run_;
    Start start_;
    Surroundings surroundings_;
    overlay::Overlay overlay_;
    Uplink uplink_;
    client::Client& client_ = uplink_.client;
    present::Presenter presenter_;
    hud::Icons icons_;
    hud::Hud hud_;
    Keeper keeper_{run_.store, hud_};
    Controls controls_;
    std::unique_ptr<screens::Screens> screens_;
    screens::OptionsPanel options_;
    std::optional<Portrait> portrait_;
    std::optional<Report> report_;
    std::optional<Deck> deck_;
    std::span<const client::Event> events_;
    double backdrop_clock_;
    client::Fog fog_{};
    bool skips_screens_ = false;  // On the way straight into the demo.
    float portal_space_ = 0;      // How much of the picture it hides.
    scene::View view_;
};

}  // namespace

std::unique_ptr<Activity> open_game(const Run& run, const Start& start) {
    return std::make_unique<Game>(run, start);
}

}  // namespace acdream::game
