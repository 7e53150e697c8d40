#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace acdream::world {
class Assets;
}

namespace acdream::client {

/// Which part of a capture to play, and at what pace.
struct ReplayOptions {
    /// Which of the capture's connections to play, from 1. With 0, all that do not overlap and use the
    /// same dats, in turn.
    std::size_t connection = 0;
    /// Each `Client::update` counts as 1/30 s, whatever time it is given: for playing with no window.
    bool steady = false;
};

namespace detail {
class Playback;
}

/// A capture, and the controls of its playing. Give it to one client, by `Client::play`, and update that as
/// usual. Copies control the same playing. Times are seconds from its start.
///
/// The state at a time is the same however it was reached: at any speed, or by seeking either way.
class Replay {
public:
    static constexpr double min_speed = 1.0 / 16, max_speed = 64;
    /// The most bytes of messages, and the most seconds, that are played; the rest is left out.
    static constexpr std::size_t max_bytes = std::size_t{1} << 30;
    static constexpr double max_seconds = 24 * 3600;

    /// Reads a pcap or pcapng file whole; it may be gzipped. Fails if there is nothing in it to play.
    [[nodiscard]] static Result<Replay> open(const std::filesystem::path& path, ReplayOptions options = {});

    /// Returns the dats as the recorded client had them; make the client with these. They get the patches in
    /// the capture, and those in its server's folder under `patch_folders`. The user's dats are not written.
    /// What was applied, or could not be, is added to `notes`. Keep the replay for as long as the result.
    [[nodiscard]] world::Assets apply_patches(const world::Assets& assets,
                                              const std::filesystem::path& patch_folders = {});

    /// Sentences for the user on what the capture lacks, and what is left out of it.
    [[nodiscard]] const std::vector<std::string>& notes() const;
    /// The replay's length in seconds.
    [[nodiscard]] double length() const;
    /// When a character first enters the world. It is 0 if the capture begins during play, or if none does.
    [[nodiscard]] double entry_time() const;
    /// The present time in seconds, or while seeking the time that is sought.
    [[nodiscard]] double position() const;
    /// Whether it has played to its end. The client then keeps its last state.
    [[nodiscard]] bool ended() const;

    /// Plays up to `time` as fast as it can, paused or not, with no sounds, effects or popups. To go back,
    /// the client goes offline and starts again. One update does a bounded share of the work.
    void seek(double time);
    /// Whether a seek is still in progress.
    [[nodiscard]] bool seeking() const;
    /// Pauses or resumes.
    void set_paused(bool paused);
    /// Whether it is paused.
    [[nodiscard]] bool paused() const;
    /// Sets the speed, from `min_speed` to `max_speed`. 1 is real time.
    void set_speed(double speed);
    /// The speed, where 1 is real time.
    [[nodiscard]] double speed() const;

private:
    friend class Client;
    explicit Replay(std::shared_ptr<detail::Playback> playback) : playback_{std::move(playback)} {}

    std::shared_ptr<detail::Playback> playback_;
};

}  // namespace acdream::client
