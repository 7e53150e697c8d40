#pragma once

#include "output.hpp"

#include <acdream/world/job_queue.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>

namespace acdream::audio {

/// An LRU cache of waves as OpenAL buffers. The thread pool decodes them.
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

    /// Returns a wave's entry, and starts decoding it if it is new.
    const Wave& use(Id<dat::Wave> id);
    /// Uploads the waves that have been decoded.
    void collect(Output& output);
    /// Evicts waves until the rest fit the budget, but none of `playing`.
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
