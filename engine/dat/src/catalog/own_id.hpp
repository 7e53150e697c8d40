#pragma once

#include <acdream/dat/iteration.hpp>
#include <acdream/dat/language.hpp>
#include <acdream/dat/texture.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace acdream::dat {

/// Whether records of this kind begin with their id.
[[nodiscard]] constexpr bool stores_id(const RecordKind& kind) {
    return kind.first != Surface::kind.first && kind.first != LanguageInfo::kind.first &&
           kind.first != IterationList::kind.first;
}

/// The id that a record's bytes begin with, which must be its entry's. Gives `entry_id` for bytes that are
/// too short, which decoding refuses, and for the types that store no id, unless they are all zeros.
[[nodiscard]] inline std::uint32_t own_id(const RecordKind& kind, std::uint32_t entry_id, ByteView bytes) {
    std::uint32_t id = entry_id;
    if (!stores_id(kind)) {
        const bool zeroed = std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
        return zeroed && bytes.size() > sizeof id ? 0 : id;
    }
    if (bytes.size() >= sizeof id) std::memcpy(&id, bytes.data(), sizeof id);
    return id;
}

/// The error for a record whose `own_id` is not its entry's.
[[nodiscard]] inline Error wrong_id(const RecordKind& kind, std::uint32_t own, std::uint32_t entry_id) {
    return {stores_id(kind) ? "its id is " + hex_id(own) + ", not " + hex_id(entry_id) : "it is all zeros"};
}

}  // namespace acdream::dat
