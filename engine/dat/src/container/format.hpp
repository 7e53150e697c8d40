#pragma once

#include <acdream/dat/container.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

// A dat is a header and then blocks of one size. A block is a link to the next and then data.
// The directory is a B-tree whose nodes are chains of blocks like any entry.

namespace acdream::dat::format {

static_assert(std::endian::native == std::endian::little, "dats are read in place");
static_assert(sizeof(Entry) == 24 && std::is_trivially_copyable_v<Entry>);

enum class FileType : std::uint32_t { portal = 1, cell = 2, language = 3 };

inline constexpr std::uint32_t magic = 0x5442;
inline constexpr std::uint32_t highres_subset = 0x69466948;  // "HiFi"
inline constexpr std::uint32_t journal_offset = 0x100;
inline constexpr std::uint32_t empty_journal = 0x4C5000;
inline constexpr std::uint32_t header_offset = 0x140;
/// Where the header was before Throne of Destiny, in dats whose directory and records also differ.
inline constexpr std::uint32_t old_header_offset = 0x12C;

struct Header {
    std::uint32_t magic = format::magic;
    std::uint32_t block_size = 1024;
    std::uint32_t file_size = 0;
    FileType type = FileType::portal;
    std::uint32_t subset = 0;
    std::uint32_t first_free = 0;
    std::uint32_t last_free = 0;
    std::uint32_t free_count = 0;
    std::uint32_t root = 0;
    std::uint32_t newest_used = 0;
    std::uint32_t oldest_used = 0;
    std::uint32_t tracks_use = 0;
    std::uint32_t master_map = 0;
    std::uint32_t engine_version = 110;
    std::uint32_t game_version = 0;
    std::array<std::uint8_t, 16> major_version{};
    std::uint32_t minor_version = 0x1A01;
};
inline constexpr std::uint32_t header_end = header_offset + sizeof(Header);
static_assert(header_end == 400);

inline constexpr std::uint32_t link_bytes = 4;
/// Set in the link of a block that is on the free list.
inline constexpr std::uint32_t free_link = 0x80000000;
inline constexpr std::uint32_t min_block_size = 256;
inline constexpr std::uint32_t max_block_size = 0x10000;
/// Offsets are signed in other readers.
inline constexpr std::uint32_t max_file_size = 0x7FFFFFFF;

inline constexpr std::uint32_t node_entries = 61;

struct Node {
    std::array<std::uint32_t, node_entries + 1> children{};  ///< A leaf's first is 0.
    std::uint32_t count = 0;
    std::array<Entry, node_entries> entries{};
};
static_assert(sizeof(Node) == 1716);
inline constexpr std::uint32_t node_words = sizeof(Node) / 4;
/// What DatReaderWriter puts first in a leaf.
inline constexpr std::uint32_t unset_child = 0xCDCDCDCD;

/// The blocks that a chain of `size` bytes takes. An empty one still has its first.
[[nodiscard]] constexpr std::uint64_t blocks_for(std::uint64_t size, std::uint32_t block_bytes) {
    return size == 0 ? 1 : (size - 1) / (block_bytes - link_bytes) + 1;
}

[[nodiscard]] inline std::uint32_t word_at(const std::uint8_t* bytes) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

}  // namespace acdream::dat::format
