#include "fields/flags.hpp"

namespace acdream::net::detail {

Flags::Flags(Io& io, const char* name, OtherFlags& other, std::uint32_t inverted)
    : io_{io}, other_{other}, position_{io.position()}, inverted_{inverted},
      bits_{io.derived(name, other ^ inverted, hex) ^ inverted} {
    if (io.reading()) other = bits_;
}

bool Flags::announce(std::uint32_t bit, bool is_filled) {
    if (is_filled && !io_.reading()) {
        bits_ |= bit;
        io_.patch(position_, bits_ ^ inverted_);
    }
    return (bits_ & bit) != 0;
}

void Flags::account(std::uint32_t bit, bool is_filled) {
    if (is_filled && io_.reading()) other_ &= ~bit;
}

void Flags::boolean(std::uint32_t bit, bool& member) {
    const bool set = announce(bit, member);
    if (io_.reading()) member = set;
    account(bit, true);
}

std::size_t Flags::count(int shift, std::size_t size) {
    const std::uint32_t limit = ~0U >> shift;
    account(limit << shift, true);
    if (io_.reading()) return bits_ >> shift;
    if (size > limit) io_.fail("the list is too long for its flags to count");
    announce(static_cast<std::uint32_t>(size) << shift, true);
    return size;
}

ByteCount::ByteCount(Io& io, const char* name)
    : io_{io}, stored_{io.derived(name, std::uint32_t{0})}, start_{io.position()} {}

std::int32_t ByteCount::end(std::int32_t excess) {
    const auto size = static_cast<std::uint32_t>(io_.position() - start_);
    if (io_.reading()) return static_cast<std::int32_t>(stored_ - size);
    io_.patch(start_ - sizeof stored_, size + static_cast<std::uint32_t>(excess));
    return excess;
}

}  // namespace acdream::net::detail
