#include "message_types.hpp"
#include "targets.hpp"
#include "transport/isaac.hpp"
#include "transport/packet.hpp"

#include <acdream/client/replay.hpp>
#include <acdream/net/capture.hpp>
#include <acdream/net/detail/listener.hpp>

namespace acdream::fuzz {
namespace {

namespace wire = net::wire;

/// One side of a conversation, which makes each datagram's size, cookie and checksum right.
struct PacketFixer {
    void agree(const wire::ConnectRequest& request, std::uint32_t seed) {
        handshake = request;
        keys = wire::Isaac{seed};
    }

    [[nodiscard]] Bytes fix(Bytes bytes) {
        if (bytes.size() < wire::header_size) return bytes;
        const auto size = static_cast<std::uint16_t>(bytes.size() - wire::header_size);
        std::memcpy(&bytes[offsetof(wire::Header, size)], &size, sizeof size);
        auto packet = wire::read_packet(bytes);
        if (!packet) return bytes;
        if (packet->has(wire::flag::connect_request))
            agree(packet->connect_request, packet->connect_request.server_seed);
        packet->connect_response = handshake.cookie;
        packet->key = packet->has(wire::flag::encrypted_checksum) ? keys.next() : 0;
        return wire::write_packet(*packet);
    }

    wire::ConnectRequest handshake;
    wire::Isaac keys{0};
};

wire::Packet read_own(const net::Datagram& datagram) {
    auto packet = wire::read_packet(datagram.bytes);
    require(packet.has_value(), "what is sent can be read");
    return std::move(*packet);
}

/// A client and a server that each hear only the input, and send back every message.
struct BothEnds {
    void hear(const Piece& piece) {
        const bool from_client = (piece.tag & tag::from_client) != 0;
        const net::Datagram datagram{
            (piece.tag & tag::second_port) != 0 ? net::ServerPort::second : net::ServerPort::first,
            (piece.tag & tag::unfixed) != 0 ? piece.bytes
                                            : (from_client ? as_client : as_server).fix(piece.bytes)};
        if (from_client) {
            server.receive({peer, datagram}, now);
        } else {
            client.receive(datagram, now);
        }
        now += std::chrono::milliseconds{(piece.tag >> tag::time_shift) * 200 + 10};
        run_client();
        run_server();
    }

    void run_client() {
        for (; const auto message = client.next_message(); ++heard_by_client) client.send(*message);
        client.update(now);
        for (const net::Datagram& sent : client.take_datagrams()) read_own(sent);
    }

    void run_server() {
        while (const auto event = server.next_event()) {
            if (event->kind == net::ListenerEvent::Kind::login) server.accept(peer);
            if (event->kind != net::ListenerEvent::Kind::message) continue;
            ++heard_by_server;
            server.send(peer, event->message);
        }
        for (const net::PeerDatagram& sent : server.update(now)) {
            const wire::Packet packet = read_own(sent.datagram);
            if (packet.has(wire::flag::connect_request))
                as_client.agree(packet.connect_request, packet.connect_request.client_seed);
        }
    }

    net::Instant now;
    net::Peer peer{0x7F000001, 50000};
    net::Connection client{{"ann", "secret"}, now};
    net::Listener server{1, 0, now};
    PacketFixer as_client, as_server;
    int heard_by_client = 0, heard_by_server = 0;
};

std::optional<Bytes> rewritten(const MessageType& type, ByteView bytes) {
    const auto message = type.blank();
    if (!net::detail::read_message(bytes, type.kind, type.list, message.get())) return std::nullopt;
    auto written = net::detail::write_message(type.kind, net::peek_envelope(bytes), type.list, message.get());
    if (!written)
        require(false, std::string{type.name} + " can be written once read: " + written.error().message);
    return std::move(*written);
}

}  // namespace

bool try_datagrams(const FuzzContext&, ByteView input) {
    BothEnds ends;
    for (const Piece& piece : split_pieces(input)) ends.hear(piece);
    return ends.heard_by_client > 0 && ends.heard_by_server > 0;
}

bool try_messages(const FuzzContext&, ByteView input) {
    return std::ranges::all_of(split_pieces(input), [](const Piece& piece) {
        const auto* type =
            std::ranges::find_if(message_types, [&, kind = net::peek_kind(piece.bytes)](auto& each) {
                return each.kind == kind && each.from_client() == ((piece.tag & tag::from_client) != 0);
            });
        const auto written = type == std::end(message_types) ? std::nullopt : rewritten(*type, piece.bytes);
        require(!written || rewritten(*type, *written) == written,
                written ? std::string{type->name} + " is exact the second time" : "");
        return written == piece.bytes;
    });
}

bool try_capture(const FuzzContext& context, ByteView input) {
    const auto path = context.file("fuzzed.pcap", input);
    std::size_t bytes = 0;
    const auto read = net::read_capture(
        path, {.message = [&](const net::CapturedMessage& message) { bytes += message.bytes.size(); }});
    const bool is_gzip = !input.empty() && input[0] == 0x1F;
    require(is_gzip || bytes <= input.size(), "each message is given once");
    const auto replay = client::Replay::open(path);
    require(!replay || (replay->length() >= 0 && replay->length() <= client::Replay::max_seconds),
            "a replay's length keeps to the limit");
    return read && replay;
}

}  // namespace acdream::fuzz
