#include "capture/input.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <cerrno>

namespace acdream::net::wire {
namespace {

constexpr std::size_t input_buffer_size = 1 << 16;
constexpr std::uint8_t gzip_first_byte = 0x1F, gzip_second_byte = 0x8B;

}  // namespace

CaptureInput::CaptureInput(const std::filesystem::path& path, std::function<void(std::uint64_t)> progress)
    : file_{path, std::ios::binary}, progress_{std::move(progress)}, buffer_(input_buffer_size) {
    if (!file_) error_ = std::generic_category().message(errno);
    if (!refill() || unread_.size() < 2 || unread_[0] != gzip_first_byte || unread_[1] != gzip_second_byte)
        return;
    constexpr int with_gzip_header = 16;
    const auto release = [](z_stream* stream) {
        inflateEnd(stream);
        delete stream;
    };
    gzip_ = {new z_stream{}, release};
    if (inflateInit2(gzip_.get(), MAX_WBITS + with_gzip_header) != Z_OK) error_ = "zlib could not start";
}

bool CaptureInput::refill() {
    if (!unread_.empty()) return true;
    file_.read(reinterpret_cast<char*>(buffer_.data()), std::ssize(buffer_));
    if (file_.bad()) error_ = std::generic_category().message(errno);
    unread_ = ByteView{buffer_}.first(static_cast<std::size_t>(file_.gcount()));
    if (progress_ && !unread_.empty()) progress_(bytes_read_ += unread_.size());
    return !unread_.empty();
}

std::size_t CaptureInput::read(std::span<std::uint8_t> out) {
    if (gzip_) return inflate_into(out);
    std::size_t got = 0;
    while (got < out.size() && refill()) {
        const std::size_t count = std::min(out.size() - got, unread_.size());
        std::ranges::copy(unread_.first(count), out.subspan(got).begin());
        unread_ = unread_.subspan(count);
        got += count;
    }
    return got;
}

std::size_t CaptureInput::inflate_into(std::span<std::uint8_t> out) {
    z_stream& stream = *gzip_;
    stream.next_out = out.data();
    stream.avail_out = static_cast<uInt>(out.size());
    while (stream.avail_out > 0 && error_.empty()) {
        const bool has_input = refill();
        if (member_ended_) {
            // Joined gzip files are one stream. Anything else that follows is padding.
            if (!has_input || unread_[0] != gzip_first_byte) break;
            inflateReset(&stream);
        }
        stream.next_in = unread_.data();
        stream.avail_in = static_cast<uInt>(unread_.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        unread_ = unread_.last(stream.avail_in);
        member_ended_ = status == Z_STREAM_END;
        if (status != Z_OK && !member_ended_)
            error_ = status == Z_BUF_ERROR ? "the gzip data is cut short" : "the gzip data is damaged";
    }
    return out.size() - stream.avail_out;
}

}  // namespace acdream::net::wire
