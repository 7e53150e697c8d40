#pragma once

#include "output.hpp"

#include <acdream/world/assets.hpp>

#include <cstdint>
#include <future>
#include <span>
#include <unordered_map>

namespace acdream::audio {

/// Waves as OpenAL buffers. Workers decode them, and the least recently used go first.
class WaveCache {
public:
    struct Wave {
        std::future<Result<dat::Samples>> decoding;  ///< Valid until it is uploaded.
        Output::Buffer buffer = 0;                   ///< Stays 0 for a wave that cannot be played.
        std::size_t bytes = 0;
        std::uint64_t last_used = 0;
    };

    WaveCache(world::Assets assets, std::size_t budget) : assets_{std::move(assets)}, budget_{budget} {}

    /// Starts decoding the wave, unless that has been done.
    const Wave& use(Id<dat::Wave> id);
    /// Uploads what the workers have finished, and logs what they could not.
    void collect(Output& output);
    /// Drops waves until the rest fit the budget, but none of `playing`.
    void trim(Output& output, std::span<const Id<dat::Wave>> playing);

private:
    world::Assets assets_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t uses_ = 0;
    std::unordered_map<Id<dat::Wave>, Wave> waves_;
    std::vector<Id<dat::Wave>> decoding_;
};

}  // namespace acdream::audio
