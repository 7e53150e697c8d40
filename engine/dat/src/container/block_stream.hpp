#pragma once

#include "format.hpp"

#include <algorithm>
#include <ostream>

namespace acdream::dat {

/// Writes chains of blocks one after another, after space for the header.
class BlockStream {
public:
    BlockStream(std::ostream& out, std::uint32_t block_bytes)
        : out_{out}, block_bytes_{block_bytes},
          end_{(format::header_end + block_bytes - 1) / block_bytes * block_bytes}, buffer_(end_) {}

    /// The offset of the next block.
    [[nodiscard]] std::uint64_t end() const { return end_; }

    /// Writes one chain, and returns the offset of its first block.
    std::uint32_t add_chain(ByteView bytes) {
        const auto first = static_cast<std::uint32_t>(end_);
        do {
            const ByteView part =
                bytes.first(std::min<std::size_t>(bytes.size(), block_bytes_ - format::link_bytes));
            bytes = bytes.subspan(part.size());
            add_block(bytes.empty() ? 0 : next_block(), part);
        } while (!bytes.empty());
        return first;
    }

    void add_free_list(std::uint32_t blocks) {
        for (; blocks > 0; --blocks) add_block(format::free_link | (blocks == 1 ? 0 : next_block()), {});
    }

    void flush() {
        out_.write(reinterpret_cast<const char*>(buffer_.data()), std::ssize(buffer_));
        buffer_.clear();
    }

private:
    static constexpr std::size_t flush_bytes = 1 << 18;

    [[nodiscard]] std::uint32_t next_block() const { return static_cast<std::uint32_t>(end_ + block_bytes_); }

    void add_block(std::uint32_t link, ByteView data) {
        const std::size_t at = buffer_.size();
        buffer_.resize(at + block_bytes_);
        std::memcpy(&buffer_[at], &link, sizeof link);
        std::ranges::copy(data, &buffer_[at + format::link_bytes]);
        end_ += block_bytes_;
        if (buffer_.size() >= flush_bytes) flush();
    }

    std::ostream& out_;
    std::uint32_t block_bytes_;
    std::uint64_t end_;
    Bytes buffer_;
};

}  // namespace acdream::dat
