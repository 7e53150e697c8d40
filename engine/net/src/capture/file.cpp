#include "capture/file.hpp"

#include "capture/input.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace acdream::net::wire {
namespace {

constexpr std::uint32_t pcap_nanosecond_magic = 0xA1B23C4D, pcap_extended_magic = 0xA1B2CD34;
constexpr std::uint32_t section_block = 0x0A0D0D0A, byte_order_magic = 0x1A2B3C4D;
constexpr std::uint32_t interface_block = 1, obsolete_packet_block = 2, simple_packet_block = 3,
                        enhanced_packet_block = 6;

bool is_pcap_magic(std::uint32_t magic) {
    return magic == pcap_magic || magic == pcap_nanosecond_magic || magic == pcap_extended_magic;
}

/// Advice for the archive formats that captures are shared in.
const char* archive_advice(std::uint32_t magic) {
    switch (magic) {
    case 0x04034B50: return ": it is a zip archive, so unpack it first";
    case 0xAFBC7A37: return ": it is a 7z archive, so unpack it first";
    case 0x21726152: return ": it is a RAR archive, so unpack it first";
    case 0x587A37FD: return ": it is compressed with xz, so unpack it first";
    case 0xFD2FB528: return ": it is compressed with zstd, so unpack it first";
    case 0x184D2204: return ": it is compressed with lz4, so unpack it first";
    default: return "";
    }
}

class FrameReader {
public:
    FrameReader(const std::filesystem::path& path, const std::function<void(const Frame&)>& visit,
                const std::function<void(std::uint64_t)>& progress)
        : name_{path.string()}, input_{path, progress}, visit_{visit} {}

    Result<> read_all() {
        const std::uint32_t magic = take(4) ? number<std::uint32_t>(0) : 0;
        swapped_ = is_pcap_magic(std::byteswap(magic));
        if (magic != section_block && !swapped_ && !is_pcap_magic(magic)) {
            if (!input_.error().empty()) return fail("{}: {}", name_, input_.error());
            return fail("{}: not a pcap or pcapng capture{}", name_, archive_advice(magic));
        }
        const Result<> read = magic == section_block ? read_pcapng() : read_pcap(number<std::uint32_t>(0));
        if (read && input_.error().empty()) return {};
        return fail("{}, frame {}: {}", name_, frames_ + 1,
                    input_.error().empty() ? read.error().message : input_.error());
    }

private:
    struct Interface {
        std::uint32_t link_type = 0;
        std::uint32_t snapshot_length = 0;
        double tick = 1e-6, offset = 0;  // Seconds.
    };

    /// Reads the next bytes into `bytes_`, which is left shorter if the input ends.
    bool take(std::size_t count) {
        if (storage_.size() < count) storage_.resize(count);
        bytes_ = ByteView{storage_}.first(input_.read(std::span{storage_}.first(count)));
        return bytes_.size() == count;
    }

    template <class Number>
    [[nodiscard]] Number number(std::size_t at) const {
        Number value = 0;
        std::memcpy(&value, &bytes_[at], sizeof value);
        return swapped_ ? std::byteswap(value) : value;
    }

    static Result<> cut_short() { return fail("the file is cut short"); }

    void emit(std::uint32_t link_type, ByteView bytes, std::uint32_t original_size) {
        ++frames_;
        visit_({link_type, time_, bytes, bytes.size() < original_size});
    }

    Result<> read_pcap(std::uint32_t magic) {
        if (!take(20)) return cut_short();
        const std::uint32_t link_type = number<std::uint32_t>(16) & 0xFFFF;  // The rest describes the FCS.
        const double tick = magic == pcap_nanosecond_magic ? 1e-9 : 1e-6;
        while (take(magic == pcap_extended_magic ? 24 : 16)) {
            time_ = number<std::uint32_t>(0) + number<std::uint32_t>(4) * tick;
            const auto size = number<std::uint32_t>(8), original_size = number<std::uint32_t>(12);
            if (size > max_frame_bytes)
                return fail("it has {} bytes, and the limit is {}", size, max_frame_bytes);
            if (!take(size)) return cut_short();
            emit(link_type, bytes_, original_size);
        }
        return bytes_.empty() ? Result<>{} : cut_short();
    }

    Result<> read_pcapng() {
        for (std::uint32_t type = section_block;; type = number<std::uint32_t>(0)) {
            if (auto read = read_block(type); !read) return read;
            if (!take(4)) return bytes_.empty() ? Result<>{} : cut_short();
        }
    }

    /// Reads what follows a block's type: its length, its body, and its length again.
    Result<> read_block(std::uint32_t type) {
        const std::size_t head = type == section_block ? 8 : 4;
        if (!take(head)) return cut_short();
        if (type == section_block) {
            if (number<std::uint32_t>(4) != byte_order_magic) swapped_ = !swapped_;
            if (number<std::uint32_t>(4) != byte_order_magic) return fail("a section header is damaged");
            interfaces_.clear();
        }
        const auto length = number<std::uint32_t>(0);
        if (length < head + 8 || length % 4 != 0) return fail("a block has the impossible length {}", length);
        const bool is_packet =
            type == enhanced_packet_block || type == simple_packet_block || type == obsolete_packet_block;
        std::size_t rest = length - head - 4;
        if (rest > max_frame_bytes && (is_packet || type == interface_block))
            return fail("it has {} bytes, and the limit is {}", length, max_frame_bytes);
        for (; rest > max_frame_bytes; rest -= max_frame_bytes)
            if (!take(max_frame_bytes)) return cut_short();
        if (!take(rest)) return cut_short();
        if (number<std::uint32_t>(rest - 4) != length) return fail("a block's two lengths differ");
        bytes_ = bytes_.first(rest - 4);
        if (type == interface_block) return add_interface();
        return is_packet ? read_packet_block(type) : Result<>{};
    }

    Result<> add_interface() {
        constexpr std::size_t max_interfaces = 4096;
        constexpr std::uint16_t resolution_option = 9, offset_option = 14;
        if (bytes_.size() < 8) return fail("an interface block is damaged");
        if (interfaces_.size() == max_interfaces) return fail("there are over {} interfaces", max_interfaces);
        Interface& added = interfaces_.emplace_back(number<std::uint16_t>(0), number<std::uint32_t>(4));
        for (std::size_t at = 8; at + 4 <= bytes_.size();) {
            const auto code = number<std::uint16_t>(at);
            const std::size_t size = number<std::uint16_t>(at + 2), value = at + 4;
            if (code == 0 || value + size > bytes_.size()) break;
            if (code == resolution_option && size == 1)
                added.tick = std::pow((bytes_[value] & 0x80) != 0 ? 2.0 : 10.0, -(bytes_[value] & 0x7F));
            if (code == offset_option && size == 8)
                added.offset = static_cast<double>(number<std::int64_t>(value));
            at = value + (size + 3) / 4 * 4;
        }
        return {};
    }

    /// Reads a pcapng packet block. A simple one has no time, and so takes that of the frame before.
    Result<> read_packet_block(std::uint32_t type) {
        const bool is_simple = type == simple_packet_block;
        const std::size_t start = is_simple ? 4 : 20;
        if (bytes_.size() < start) return fail("its block is damaged");
        std::size_t index = 0;
        if (!is_simple)
            index = type == enhanced_packet_block ? number<std::uint32_t>(0) : number<std::uint16_t>(0);
        if (index >= interfaces_.size()) return fail("its interface, {}, is not described", index);
        const Interface& source = interfaces_[index];
        const auto original_size = number<std::uint32_t>(start - 4);
        std::size_t size = original_size;
        if (!is_simple) {
            size = number<std::uint32_t>(12);
            const std::uint64_t ticks =
                std::uint64_t{number<std::uint32_t>(4)} << 32 | number<std::uint32_t>(8);
            time_ = source.offset + static_cast<double>(ticks) * source.tick;
        } else if (source.snapshot_length != 0) {
            size = std::min(original_size, source.snapshot_length);
        }
        if (size > bytes_.size() - start) return fail("it is longer than its block");
        emit(source.link_type, bytes_.subspan(start, size), original_size);
        return {};
    }

    std::string name_;
    CaptureInput input_;
    const std::function<void(const Frame&)>& visit_;
    Bytes storage_;
    ByteView bytes_;  // Within `storage_`.
    bool swapped_ = false;
    std::vector<Interface> interfaces_;
    std::size_t frames_ = 0;
    double time_ = 0;
};

}  // namespace

Result<> read_frames(const std::filesystem::path& path, const std::function<void(const Frame&)>& visit,
                     const std::function<void(std::uint64_t)>& progress) {
    if (std::error_code error; !std::filesystem::exists(path, error))
        return fail_absent("{}: no such file", path.string());
    return FrameReader{path, visit, progress}.read_all();
}

}  // namespace acdream::net::wire
