#include "messages/chat.hpp"
#include "messages/chess.hpp"
#include "messages/housing.hpp"
#include "messages/items.hpp"
#include "messages/login.hpp"
#include "messages/player.hpp"
#include "messages/retail.hpp"
#include "messages/social.hpp"

namespace acdream::net::detail {

template <class Message>
void walk([[maybe_unused]] Io& io, [[maybe_unused]] void* message) {
    if constexpr (!std::is_empty_v<Message>) fields(io, *static_cast<Message*>(message));
}

#define ACDREAM_MESSAGE(direction, Name, ace_name) template void walk<direction::Name>(Io&, void*);
#include "messages/all.inc"
#undef ACDREAM_MESSAGE

}  // namespace acdream::net::detail
