#pragma once

#include <boost/container_hash/hash.hpp>

#include <cstdint>
#include <initializer_list>

namespace acdream::scene {

static_assert(sizeof(std::size_t) == sizeof(std::uint64_t), "keys are told apart by their hashes alone");

/// One key for `Assets::shared` from everything that decides a value.
[[nodiscard]] inline std::uint64_t cache_key(std::initializer_list<std::uint64_t> causes) {
    return boost::hash_range(causes.begin(), causes.end());
}

}  // namespace acdream::scene
