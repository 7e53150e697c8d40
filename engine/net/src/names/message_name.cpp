#include <acdream/net/message.hpp>

#include <acdream/net/messages.hpp>

namespace acdream::net {

const char* message_name(MessageKind kind, bool from_server) {
    struct Known {
        bool from_server;
        MessageKind kind;
        const char* name;
    };
    constexpr bool by_s2c = true, by_c2s = false;
    static constexpr Known all[]{
#define ACDREAM_MESSAGE(direction, Name) {by_##direction, direction::Name::kind, #Name},
#include "messages/all.inc"
#undef ACDREAM_MESSAGE
    };
    for (const Known& known : all) {
        if (known.kind == kind && known.from_server == from_server) return known.name;
    }
    return "";
}

}  // namespace acdream::net
