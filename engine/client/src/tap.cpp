#include <acdream/client/detail/tap.hpp>

#include "routes.hpp"

namespace acdream::client::detail {

void Inside::attach(Client& client, Tap* tap) {
    client.game_->tap = tap;
}

bool Inside::replaying(const Client& client) {
    return client.game_->replaying || client.game_->playback;
}

std::span<const Event> Inside::undelivered(const Client& client) {
    return client.game_->events;
}

void Inside::receive(Client& client, net::ByteView message) {
    client::receive(*client.game_, message);
}

void Inside::end_errand(Client& client) {
    client.game_->ledger.fail(Awaits::errand, "You stopped on the way.");
}

}  // namespace acdream::client::detail
