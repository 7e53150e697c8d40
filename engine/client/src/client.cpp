#include <acdream/client/client.hpp>

#include "bodies.hpp"
#include "combat.hpp"
#include "items.hpp"
#include "login.hpp"
#include "patching/patching.hpp"
#include "pilot.hpp"
#include "replay/playback.hpp"
#include "routes.hpp"
#include "sight.hpp"

namespace acdream::client {
namespace {

void exchange_messages(Game& game, net::Instant now) {
    if (game.credentials) {
        game.connection.emplace(*std::exchange(game.credentials, std::nullopt), now);
        game.stage_began = game.state.time;
    }
    if (!game.connection) return;
    game.connection->exchange(*game.link, now);
    game.state.server_time = game.connection->server_time(now).value_or(game.state.server_time);
    while (game.connection) {
        auto message = game.connection->next_message();
        if (!message) break;
        if (game.options.filter && !game.options.filter(*message, true)) continue;
        if (game.tap == nullptr || game.tap->pass(*message, true)) receive(game, *message);
    }
    check_connection(game);
}

void play_live(Game& game, net::Instant now, float seconds) {
    game.state.time = std::chrono::duration<double>(now.time_since_epoch()).count();
    exchange_messages(game, now);
    if (game.state.stage >= Stage::entering) {
        tend_cells(game);
        run_physics(game, seconds);
        drop_what_is_left_behind(game);
        update_combat(game);
        refresh_appraisal(game);
    }
    game.ledger.update();
    if (game.connection) game.connection->exchange(*game.link, now);
}

}  // namespace

Client::Client(world::Assets assets, ClientOptions options)
    : game_{std::make_unique<Game>(std::move(assets), std::move(options))} {}
Client::Client(Client&&) noexcept = default;

Client& Client::operator=(Client&& other) noexcept {
    const Client replaced{std::move(*this)};
    game_ = std::move(other.game_);
    return *this;
}

Client::~Client() {
    if (game_) disconnect();
}

std::span<const Event> Client::update(net::Instant now) {
    Game& game = *game_;
    now = std::max(now, game.now.value_or(now));
    const std::chrono::duration<float> elapsed = now - game.now.value_or(now);
    game.now = now;
    if (game.playback) {
        game.playback->advance(*this, game, elapsed.count());
    } else {
        play_live(game, now, elapsed.count());
    }

    game.delivered.clear();
    std::swap(game.delivered, game.events);
    return game.delivered;
}

const State& Client::state() const {
    return game_->state;
}

const world::Assets& Client::assets() const {
    return game_->assets;
}

physics::World& Client::physics() {
    return game_->physics;
}

net::Traffic Client::traffic() const {
    return game_->connection ? game_->connection->traffic() : game_->traffic;
}

void Client::replay(net::ByteView message, bool from_server) {
    Game& game = *game_;
    if (game.link) return;
    net::Bytes tapped;
    if (game.tap != nullptr) {
        tapped.assign(message.begin(), message.end());
        if (!game.tap->pass(tapped, from_server)) return;
        message = tapped;
    }
    // A capture may begin anywhere.
    if (!std::exchange(game.replaying, true)) game.set_stage(Stage::entering);
    if (from_server) return receive(game, message);
    if (net::peek_kind(message) == c2s::EnterWorld::kind) game.set_stage(Stage::entering);
    replay_movement(game, message);
}

ActionId Client::send(net::ByteView message) {
    auto sent = game_->try_send(net::Bytes{message.begin(), message.end()});
    return sent ? game_->ledger.end_now(ActionResult::sent)
                : game_->ledger.refuse(std::move(sent.error().message));
}

}  // namespace acdream::client
