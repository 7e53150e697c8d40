#pragma once

#include <acdream/base/bytes.hpp>

#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <span>
#include <string>

struct z_stream_s;

namespace acdream::net::wire {

/// Reads a file or pipe once from start to end, and inflates it if it is gzipped.
class CaptureInput {
public:
    /// `progress` is told how many of the file's bytes have been read. It may be empty.
    CaptureInput(const std::filesystem::path& path, std::function<void(std::uint64_t)> progress);

    /// Fills `out`, and returns how many bytes it got: fewer only at the end, or after an error.
    [[nodiscard]] std::size_t read(std::span<std::uint8_t> out);
    /// Why the input ended early. Empty if it has not.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    bool refill();
    std::size_t inflate_into(std::span<std::uint8_t> out);

    std::ifstream file_;
    std::function<void(std::uint64_t)> progress_;
    std::uint64_t bytes_read_ = 0;
    Bytes buffer_;
    ByteView unread_;  // Within `buffer_`.
    std::shared_ptr<z_stream_s> gzip_;
    bool member_ended_ = false;
    std::string error_;
};

}  // namespace acdream::net::wire
