#pragma once

#include <boost/container_hash/hash.hpp>

#include <cstdint>
#include <initializer_list>

namespace acdream::scene {

static_assert(sizeof(std::size_t) == sizeof(std::uint64_t), "keys are told apart by their hashes alone");

/// Hashes all the inputs of a value into one key for `Assets::shared`.
[[nodiscard]] inline std::uint64_t cache_key(std::initializer_list<std::uint64_t> inputs) {
    return boost::hash_range(inputs.begin(), inputs.end());
}

}  // namespace acdream::scene
