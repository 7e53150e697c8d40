#include <acdream/client/detail/tap.hpp>

#include "pilot.hpp"
#include "routes.hpp"

namespace acdream::client::detail {

void Inside::attach(Client& client, Tap* tap) {
    client.game_->tap = tap;
}

bool Inside::replaying(const Client& client) {
    return client.game_->replaying || client.game_->playback;
}

void Inside::receive(Client& client, net::ByteView message) {
    client::receive(*client.game_, message);
}

void Inside::end_errand(Client& client) {
    client.game_->ledger.cancel(Awaits::errand, "You stopped on the way.");
}

bool Inside::can_move(Client& client) {
    return steerable_body(*client.game_) != nullptr;
}

void Inside::set_quiet(Client& client, bool quiet) {
    client.game_->ledger.quiet = quiet;
}

}  // namespace acdream::client::detail
