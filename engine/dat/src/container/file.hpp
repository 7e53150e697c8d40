#pragma once

#include "format.hpp"
#include "mapped_file.hpp"

#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/dat/container.hpp>

#include <array>
#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

namespace acdream::dat {

using acdream::detail::path_to_utf8;

/// Inflates a compressed entry, which is its inflated size (at most `max_bytes`) and then a zlib stream.
[[nodiscard]] Result<Bytes> inflate_entry(ByteView stored, std::uint32_t max_bytes);

/// A mapped dat whose header has been checked.
struct Container::File {
    /// Where one word of a directory node lies: in which of the node's blocks, and how far into it.
    struct WordPlace {
        std::uint16_t block = 0;
        std::uint16_t offset = 0;
    };

    std::filesystem::path path;
    std::string name;
    MappedFile mapping;
    ByteView bytes;
    format::Header header;
    std::uint32_t last_block = 0;  ///< The highest offset at which a whole block fits.
    std::uint32_t node_blocks = 0;
    std::array<WordPlace, format::node_words> word_places{};
    alignas(64) mutable std::atomic<std::uint32_t> last_leaf =
        0;  ///< The leaf that was last searched; 0 if none.

    [[nodiscard]] bool holds_block(std::uint32_t offset) const {
        return offset >= format::header_end && offset <= last_block;
    }
    [[nodiscard]] std::uint32_t link(std::uint32_t block) const { return format::word_at(&bytes[block]); }

    class Node;
    class Lister;
    [[nodiscard]] Result<> check_root() const;
    [[nodiscard]] Result<Entry> find(std::uint32_t id) const;
    [[nodiscard]] Result<std::vector<Entry>> list() const;
    /// Reads an entry's bytes as they are stored: a view into the mapping, or else into `scratch`.
    [[nodiscard]] Result<ByteView> stored_bytes(const Entry& entry, Bytes& scratch) const;
    /// Reads an entry as `stored_bytes` does, and inflates it if it is compressed.
    [[nodiscard]] Result<ByteView> entry_bytes(const Entry& entry, Bytes& scratch) const;
    /// Reads the whole blocks that come before the break or loop in a damaged entry's chain.
    [[nodiscard]] Bytes salvage(const Entry& entry) const;
    /// The error for any read once the file has changed.
    [[nodiscard]] std::unexpected<Error> changed_error() const;
};

}  // namespace acdream::dat
