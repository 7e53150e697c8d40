#pragma once

#include <memory>

namespace acdream::client {

namespace detail {
class Playback;
}

/// Whether the client is fed a capture instead of a connection.
struct ReplayState {
    bool active = false;  ///< Messages come from a capture, by `Client::play` or `Client::replay`.
    std::shared_ptr<detail::Playback> playback;
    bool spectating = false;  ///< There is a playback, and the caller is the user rather than the playback.
};

}  // namespace acdream::client
