#include "extension_context.hpp"

#include <acdream/net/message.hpp>

namespace acdream::plugin {
namespace {

bool is_message(const std::uint8_t* bytes, std::size_t size) {
    return bytes != nullptr && size >= sizeof(std::uint32_t) && size <= max_value_bytes;
}

void describe_message(acdream_message& view, const Bytes& message) {
    const net::MessageKind kind = net::peek_kind(message);
    view.bytes = message.data();
    view.size = message.size();
    view.opcode = net::opcode_of(kind);
    view.type = net::type_of(kind);
    view.name = net::message_name(kind, view.direction == ACDREAM_FROM_SERVER);
}

template <auto List, class Callback>
acdream_subscription add_packet_listener(HostPointer host, acdream_direction directions, Callback callback,
                                         void* user) {
    if (host == nullptr || directions == 0 || directions > ACDREAM_BOTH_WAYS) return 0;
    return (context_of<ExtensionContext>(host).packets.*List).add(host, callback, user, directions);
}

bool replace_message(HostPointer host, const std::uint8_t* bytes, std::size_t size) {
    return host != nullptr && is_message(bytes, size) &&
           context_of<ExtensionContext>(host).packets.replace({bytes, size});
}

acdream_action send_message(HostPointer host, acdream_direction direction, const std::uint8_t* bytes,
                            std::size_t size) {
    if (!is_message(bytes, size) || (direction != ACDREAM_FROM_SERVER && direction != ACDREAM_TO_SERVER))
        return refuse_action(host, "send needs one direction, and 4 bytes to 64 KiB");
    return begin_action(host, Needs::connection,
                        [=, message = Bytes{bytes, bytes + size}](client::Client& client) {
                            return context_of<ExtensionContext>(host).packets.inject(
                                client, message, direction == ACDREAM_FROM_SERVER);
                        });
}

}  // namespace

bool PacketFilters::apply(Bytes& message, bool from_server) {
    acdream_message view{.struct_size = sizeof view,
                         .direction = from_server ? ACDREAM_FROM_SERVER : ACDREAM_TO_SERVER,
                         .injected = std::exchange(injecting_, false)};
    describe_message(view, message);
    filtering_ = true;
    filters.for_each([&](const auto& filter) {
        if ((filter.data & view.direction) == 0) return true;
        view.dropped = filter(&std::as_const(view));
        if (replacement_) {
            message = *std::exchange(replacement_, std::nullopt);
            view.changed = true;
            describe_message(view, message);
        }
        return !view.dropped;
    });
    filtering_ = false;
    watchers.for_each([&](const auto& watcher) {
        if ((watcher.data & view.direction) != 0) watcher(&std::as_const(view));
    });
    return !view.dropped;
}

bool PacketFilters::replace(ByteView message) {
    if (filtering_) replacement_.emplace(message.begin(), message.end());
    return filtering_;
}

ActionStatus PacketFilters::inject(client::Client& client, Bytes message, bool from_server) {
    injecting_ = true;
    if (!from_server) {
        const client::ActionId sent = client.send(message);
        injecting_ = false;
        return sent;
    }
    if (!apply(message, true)) return ActionStatus::failed("A plugin dropped its message.");
    ClientAccess::receive(client, message);
    return ActionStatus::done();
}

constinit const acdream_ext_packets packets_table{
    .struct_size = sizeof packets_table,
    .filter = add_packet_listener<&PacketFilters::filters>,
    .watch = add_packet_listener<&PacketFilters::watchers>,
    .replace = replace_message,
    .send = send_message,
};

}  // namespace acdream::plugin
