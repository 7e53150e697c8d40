#include "game.hpp"

#include <acdream/net/messages/login.hpp>

namespace acdream::client::detail {

Game::Game(world::Assets world_assets, ClientOptions client_options)
    : assets{std::move(world_assets)}, options{std::move(client_options)}, rules{Rules::of(assets)},
      physics{assets} {}

bool Game::send_bytes(Result<net::Bytes> bytes) {
    if (!bytes) {
        assets.log().warning(bytes.error().message);
        print("That cannot be sent: it is too long, or has a letter that the server cannot take.",
              Channel::error);
        return false;
    }
    if (net::opcode_of(net::peek_kind(*bytes)) == net::action_opcode) {
        ++action_counter;
        for (std::size_t i = 0; i < 4; ++i)
            (*bytes)[4 + i] = static_cast<std::uint8_t>(action_counter >> 8 * i);
    }
    if (net::peek_kind(*bytes) == c2s::Ping::kind) ++visit.pings;  // A plugin's are answered too.
    if (!connection || (tap != nullptr && !tap->pass(*bytes, false))) return true;
    if (!options.filter || options.filter(*bytes, false)) connection->send(*bytes);
    return true;
}

void Game::emit(Event happened) {
    events.push_back(std::move(happened));
}

void Game::changed(Part part) {
    const auto* last = events.empty() ? nullptr : std::get_if<event::Changed>(&events.back());
    if (last == nullptr || last->what != part) emit(event::Changed{part});
}

void Game::changed(ObjectId object, Aspect aspect) {
    const auto* last = events.empty() ? nullptr : std::get_if<event::ObjectChanged>(&events.back());
    if (last == nullptr || last->object != object || last->what != aspect)
        emit(event::ObjectChanged{object, aspect});
}

void Game::print(std::string line, Channel channel) {
    emit(event::Chat{.channel = channel, .line = line, .text = std::move(line)});
}

void Game::set_stage(Stage stage) {
    stage_began = state.time;
    if (std::exchange(state.stage, stage) != stage) emit(event::StageChanged{stage});
}

Properties& Game::own_properties() {
    Object* player = self();
    return player != nullptr ? player->properties : visit.early_properties;
}

}  // namespace acdream::client::detail
