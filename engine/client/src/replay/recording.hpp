#pragma once

#include <acdream/client/replay.hpp>
#include <acdream/net/capture.hpp>
#include <acdream/net/messages/movement.hpp>

namespace acdream::client {

/// One connection of a capture. Its times are the replay's.
struct RecordedConnection {
    struct Clock {
        double time = 0, server_time = 0;
    };

    double start = 0, end = 0;
    std::vector<net::CapturedMessage> messages;
    std::vector<Clock> clocks;
    std::string server;  ///< The address and port of the first server that it talks to.

    /// It was captured from the middle of play. The player is then worked out from what follows.
    bool begins_in_play = false;
    net::ObjectId player;
    std::optional<net::WorldPosition> place;
    net::MoveStamps stamps;
};

struct Recording {
    std::vector<RecordedConnection> connections;  ///< At least one. Each ends before the next starts.
    std::vector<std::string> notes;
};

[[nodiscard]] Result<Recording> read_recording(const std::filesystem::path& path, std::size_t connection);

/// Calls `handle` with the message, if the bytes are a valid one of that kind.
template <class Message>
void on(net::ByteView bytes, auto&& handle) {
    if (net::peek_kind(bytes) != Message::kind) return;
    if (auto message = net::decode<Message>(bytes)) handle(*message);
}

}  // namespace acdream::client
