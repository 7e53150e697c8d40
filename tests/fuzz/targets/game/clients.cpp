#include "demo_assets.hpp"
#include "support/network.hpp"

#include <acdream/client/client.hpp>

namespace acdream::fuzz {
namespace {

std::chrono::milliseconds time_after(const Piece& piece) {
    return std::chrono::milliseconds{(piece.tag >> tag::time_shift) * 40};
}

/// Reads the state as panels do.
void inspect(const client::Client& client) {
    for (const auto& [id, object] : client.state().objects) {
        require(object.id == id, "an object is filed under its id");
        require(!object.body || object.body->position().frame.origin.allFinite(), "a body is somewhere");
        std::ignore = client.full_name(object);
    }
}

/// A server that lets anybody in, and says only what it is told to.
struct ScriptedServer {
    void receive(const net::PeerDatagram& arrival, net::Instant now) { listener.receive(arrival, now); }
    std::vector<net::PeerDatagram> update(net::Instant now) {
        while (const auto event = listener.next_event()) {
            if (event->kind == net::ListenerEvent::Kind::login) listener.accept(event->peer);
            if (event->kind == net::ListenerEvent::Kind::connected) guest = event->peer;
        }
        return listener.update(now);
    }

    net::Listener listener{1, 0, {}};
    std::optional<net::Peer> guest;
};

}  // namespace

bool try_client(const FuzzContext& context, ByteView input) {
    client::Client client{demo_assets(context)};
    net::Instant now;
    bool has_played = false;
    for (const Piece& piece : split_pieces(input)) {
        client.replay(piece.bytes, (piece.tag & tag::from_client) == 0);
        if (time_after(piece).count() > 0) client.update(now += time_after(piece));
        has_played = has_played || client.state().self() != nullptr;
    }
    for (int tick = 0; tick < 3; ++tick) client.update(now += std::chrono::milliseconds{100});
    inspect(client);
    return has_played;
}

/// The messages reach a client that is logging in, and has a folder for patches.
bool try_patches(const FuzzContext& context, ByteView input) {
    const auto folder = context.cleared("patches");
    test::Network network;
    ScriptedServer server;
    net::Instant now;
    client::Client client{demo_assets(context), {.patch_folder = folder}};
    const auto step = [&](std::chrono::milliseconds time) {
        network.serve(server, now += time);
        client.update(now);
    };
    client.connect(network.link(), {"ann", "secret"}, "Ann");
    while (!server.guest) step(std::chrono::milliseconds{50});
    for (const Piece& piece : split_pieces(input)) {
        server.listener.send(*server.guest, piece.bytes);
        step(time_after(piece));
    }
    step(std::chrono::seconds{1});
    inspect(client);
    client.disconnect();
    const auto kept = demo_assets(context).patched(folder);
    if (!kept) require(false, "what was kept can be used at the next login: " + kept.error().message);
    return kept->dats().iteration(dat::DatKind::portal) > 1;
}

}  // namespace acdream::fuzz
