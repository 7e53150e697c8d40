#include "bridge.hpp"

#include <acdream/net/message.hpp>

namespace acdream::plugin {
namespace {

bool is_message(const std::uint8_t* bytes, std::size_t size) {
    return bytes != nullptr && size >= sizeof(std::uint32_t) && size <= longest_value;
}

void show(acdream_message& shown, const Bytes& message) {
    const net::MessageKind kind = net::peek_kind(message);
    shown.bytes = message.data();
    shown.size = message.size();
    shown.opcode = net::opcode_of(kind);
    shown.type = net::type_of(kind);
    shown.name = net::message_name(kind, shown.direction == ACDREAM_FROM_SERVER);
}

template <auto List, class Callback>
acdream_subscription join_pipeline(HostPointer host, acdream_direction directions, Callback callback,
                                   void* user) {
    if (host == nullptr || directions == 0 || directions > ACDREAM_BOTH_WAYS) return 0;
    return (context_of<Bridge>(host).pipeline.*List).add(host, callback, user, directions);
}

bool replace_message(HostPointer host, const std::uint8_t* bytes, std::size_t size) {
    return host != nullptr && is_message(bytes, size) &&
           context_of<Bridge>(host).pipeline.replace({bytes, size});
}

acdream_action send_message(HostPointer host, acdream_direction direction, const std::uint8_t* bytes,
                            std::size_t size) {
    if (!is_message(bytes, size) || (direction != ACDREAM_FROM_SERVER && direction != ACDREAM_TO_SERVER))
        return refuse_action(host, "send needs one direction, and 4 bytes to 64 KiB");
    return begin_action(host, Needs::connection,
                        [=, message = Bytes{bytes, bytes + size}](client::Client& client) {
                            return context_of<Bridge>(host).pipeline.inject(client, message,
                                                                            direction == ACDREAM_FROM_SERVER);
                        });
}

}  // namespace

bool Pipeline::pass(Bytes& message, bool from_server) {
    acdream_message shown{.struct_size = sizeof shown,
                          .direction = from_server ? ACDREAM_FROM_SERVER : ACDREAM_TO_SERVER,
                          .injected = std::exchange(injecting_, false)};
    show(shown, message);
    filtering_ = true;
    filters.for_each([&](const auto& filter) {
        if ((filter.data & shown.direction) == 0) return true;
        shown.dropped = filter(&std::as_const(shown));
        if (replacement_) {
            message = *std::exchange(replacement_, std::nullopt);
            shown.changed = true;
            show(shown, message);
        }
        return !shown.dropped;
    });
    filtering_ = false;
    watchers.for_each([&](const auto& watcher) {
        if ((watcher.data & shown.direction) != 0) watcher(&std::as_const(shown));
    });
    return !shown.dropped;
}

bool Pipeline::replace(ByteView message) {
    if (filtering_) replacement_.emplace(message.begin(), message.end());
    return filtering_;
}

ActionStatus Pipeline::inject(client::Client& client, Bytes message, bool from_server) {
    injecting_ = true;
    if (!from_server) {
        const client::ActionId sent = client.send(message);
        injecting_ = false;
        return sent;
    }
    if (!pass(message, true)) return ActionStatus::failed("A plugin dropped its message.");
    Inside::receive(client, message);
    return ActionStatus::done();
}

constinit const acdream_ext_packets packets_table{
    .struct_size = sizeof packets_table,
    .filter = join_pipeline<&Pipeline::filters>,
    .watch = join_pipeline<&Pipeline::watchers>,
    .replace = replace_message,
    .send = send_message,
};

}  // namespace acdream::plugin
