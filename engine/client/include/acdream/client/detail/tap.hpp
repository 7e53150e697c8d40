#pragma once

#include <acdream/client/client.hpp>

// What a host of plugins needs of a client, beyond what a player can do.

namespace acdream::client::detail {

/// Stands between a client and what comes to it. It may read the client, but must not make it act.
class Tap {
public:
    virtual ~Tap() = default;

    /// As `ClientOptions::filter`, which lies nearer the server.
    virtual bool pass(net::Bytes& message, bool from_server) = 0;
    /// True keeps a typed line from the client.
    virtual bool take(std::string_view line) = 0;
    /// More lines for `/help`.
    virtual std::vector<std::string> help() = 0;
    /// The keys that count, given those that the owner says are held.
    virtual physics::MotionInput merge_keys(const physics::MotionInput& keys) = 0;
};

struct Inside {
    /// Null takes it away.
    static void attach(Client& client, Tap* tap);
    [[nodiscard]] static bool replaying(const Client& client);
    /// As if the server had sent it, past every filter.
    static void receive(Client& client, net::ByteView message);
    /// Fails a `go_to`, and the player stops.
    static void end_errand(Client& client);
    /// Whether the player is in the world, alive and has a body to move.
    [[nodiscard]] static bool can_move(Client& client);
    /// While true, an action that the client refuses prints no chat line: its caller is told instead.
    static void set_quiet(Client& client, bool quiet);
    /// Whether `/name` is one of the client's own.
    [[nodiscard]] static bool is_command(std::string_view name);
};

}  // namespace acdream::client::detail
