#pragma once

#include "output.hpp"

#include <acdream/world/job_queue.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>

namespace acdream::audio {

/// Waves as OpenAL buffers. Workers decode them, and the least recently used go first.
class WaveCache {
public:
    struct Wave {
        bool decoding = true;
        Output::Buffer buffer = 0;  ///< Stays 0 for a wave that cannot be played.
        std::size_t bytes = 0;
        std::uint64_t last_used = 0;
    };

    WaveCache(world::Assets assets, std::size_t budget)
        : assets_{assets}, budget_{budget}, jobs_{std::move(assets)} {}

    /// Starts decoding the wave, unless that has been done.
    const Wave& use(Id<dat::Wave> id);
    /// Uploads what the workers have finished, and logs what they could not.
    void collect(Output& output);
    /// Drops waves until the rest fit the budget, but none of `playing`.
    void trim(Output& output, std::span<const Id<dat::Wave>> playing);

private:
    struct DecodeJob {
        Id<dat::Wave> id;
        dat::Samples mono;  ///< Empty if the wave is missing or damaged.

        void run(const world::Assets& assets);
        [[nodiscard]] std::string name() const { return "Wave " + to_string(id); }
    };

    world::Assets assets_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t uses_ = 0;
    std::unordered_map<Id<dat::Wave>, Wave> waves_;
    world::JobQueue<DecodeJob> jobs_;
};

}  // namespace acdream::audio
