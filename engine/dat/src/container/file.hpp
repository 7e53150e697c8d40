#pragma once

#include "format.hpp"

#include <acdream/dat/container.hpp>

#include <array>
#include <atomic>
#include <memory>
#include <string>

namespace acdream::dat {

/// A path as UTF-8, for messages.
[[nodiscard]] inline std::string path_text(const std::filesystem::path& path) {
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

/// A compressed entry is its inflated size, which may be up to `most_bytes`, and then a zlib stream.
[[nodiscard]] Result<Bytes> inflate_entry(ByteView stored, std::uint32_t most_bytes);

/// A mapped dat whose header has been checked.
struct Container::File {
    /// Where one word of a directory node lies: in which of the node's blocks, and how far into it.
    struct WordPlace {
        std::uint16_t block = 0;
        std::uint16_t offset = 0;
    };

    std::filesystem::path path;
    std::string name;
    std::shared_ptr<const void> mapping;
    ByteView bytes;
    format::Header header;
    std::uint32_t last_block = 0;  ///< The highest offset at which a whole block fits.
    std::uint32_t node_blocks = 0;
    std::array<WordPlace, format::node_words> word_places{};
    alignas(64) mutable std::atomic<std::uint32_t> last_leaf = 0;  ///< Only a hint; 0 is no block.

    [[nodiscard]] bool holds_block(std::uint32_t offset) const {
        return offset >= format::header_end && offset <= last_block;
    }
    [[nodiscard]] std::uint32_t link(std::uint32_t block) const { return format::word_at(&bytes[block]); }

    class Node;
    class Lister;
    [[nodiscard]] Result<> check_root() const;
    [[nodiscard]] Result<Entry> find(std::uint32_t id) const;
    [[nodiscard]] Result<std::vector<Entry>> list() const;
    /// An entry's bytes as they are stored: a view into the mapping, or else into `scratch`.
    [[nodiscard]] Result<ByteView> stored_bytes(const Entry& entry, Bytes& scratch) const;
};

}  // namespace acdream::dat
