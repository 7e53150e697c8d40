#include <acdream/client/detail/tap.hpp>

#include "core/message_router.hpp"
#include "movement/player_movement.hpp"

namespace acdream::client::detail {

void Inside::attach(Client& client, Tap* tap) {
    client.context_->tap = tap;
}

bool Inside::replaying(const Client& client) {
    return client.context_->replay.active || client.context_->replay.playback;
}

void Inside::receive(Client& client, net::ByteView message) {
    client::receive(*client.context_, message);
}

void Inside::end_errand(Client& client) {
    client.context_->actions.cancel(ActionKind::move_to, "You stopped on the way.");
}

bool Inside::can_move(Client& client) {
    return steerable_body(*client.context_) != nullptr;
}

void Inside::set_quiet(Client& client, bool quiet) {
    client.context_->actions.quiet = quiet;
}

}  // namespace acdream::client::detail
