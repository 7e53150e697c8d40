#pragma once

#include <acdream/dat/iteration.hpp>
#include <acdream/dat/language.hpp>
#include <acdream/dat/texture.hpp>

#include <cstring>

namespace acdream::dat {

/// The id that a record's bytes begin with, which must be its entry's. Gives `entry_id` for the types that
/// store none, and for bytes that are too short, which decoding refuses.
[[nodiscard]] inline std::uint32_t own_id(const RecordKind& kind, std::uint32_t entry_id, ByteView bytes) {
    const bool stored = kind.first != Surface::kind.first && kind.first != LanguageInfo::kind.first &&
                        kind.first != IterationList::kind.first;
    std::uint32_t id = entry_id;
    if (stored && bytes.size() >= sizeof id) std::memcpy(&id, bytes.data(), sizeof id);
    return id;
}

[[nodiscard]] inline Error wrong_id(std::uint32_t own, std::uint32_t entry_id) {
    return {"its id is " + hex_id(own) + ", not " + hex_id(entry_id)};
}

}  // namespace acdream::dat
