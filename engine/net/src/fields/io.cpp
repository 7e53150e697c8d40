#include "fields/io.hpp"

#include <acdream/base/detail/encoding.hpp>
#include <acdream/base/detail/fail.hpp>

#include <bit>
#include <cstring>
#include <limits>

namespace acdream::net::detail {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they are stored");

inline void Io::copy(const char* name, void* value, std::size_t size) {
    if (!reading_) {
        written_.resize(position_ + size);
        std::memcpy(written_.data() + position_, value, size);
    } else if (size <= left()) [[likely]] {
        std::memcpy(value, source_.data() + position_, size);
    } else {
        fail("the message is cut short", name);
    }
    position_ += size;
}

void Io::pad(std::size_t size) {
    std::uint32_t zeros = 0;
    if (size != 0) copy("padding", &zeros, size % sizeof zeros);
}

void Io::patch(std::size_t position, std::uint32_t word) {
    std::memcpy(written_.data() + position, &word, sizeof word);
}

void Io::need(const char* name, std::size_t count, std::size_t each_size) const {
    if (reading_ && count > left() / each_size) {
        fail(fmt::format("a count of {} does not fit in the {} bytes left", count, left()), name);
    }
}

template <std::size_t Size>
void Io::number(const char* name, void* value, NumberFormat format) {
    copy(name, value, Size);
    if (visitor_) [[unlikely]] {
        std::uint64_t bits = 0;
        std::memcpy(&bits, value, Size);
        visitor_->number(name, bits, Size, format);
    }
}
template void Io::number<1>(const char*, void*, NumberFormat);
template void Io::number<2>(const char*, void*, NumberFormat);
template void Io::number<4>(const char*, void*, NumberFormat);
template void Io::number<8>(const char*, void*, NumberFormat);

void Io::operator()(const char* name, std::uint32_t& value, Encoding encoding) {
    if (encoding < packed)
        return number<4>(name, &value, encoding == hex ? NumberFormat::hex : NumberFormat::unsigned_integer);
    packed_number(name, value, encoding == packed ? usual : encoding);
    if (visitor_)
        visitor_->number(name, value, sizeof value,
                         encoding == packed ? NumberFormat::unsigned_integer : NumberFormat::hex);
}

void Io::packed_number(const char* name, std::uint32_t& value, std::uint32_t base) {
    constexpr std::uint32_t long_form = 0x8000;
    const std::uint32_t offset = reading_ || value == 0 ? 0 : value - base;
    if (offset >> 16 >= long_form) fail(fmt::format("{} cannot be packed", hex_id(value)), name);
    auto first = static_cast<std::uint16_t>(offset < long_form ? offset : long_form | offset >> 16);
    copy(name, &first, sizeof first);
    std::uint32_t stored = first;
    if (first >= long_form) {
        auto low = static_cast<std::uint16_t>(offset);
        copy(name, &low, sizeof low);
        stored = (first - long_form) << 16 | low;
    }
    if (reading_) value = stored == 0 ? 0 : base + stored;
}

void Io::operator()(const char* name, bool& value, Encoding encoding) {
    std::uint32_t stored = value;
    if (encoding == one_byte) {
        number<1>(name, &stored, NumberFormat::boolean);
    } else {
        number<4>(name, &stored, NumberFormat::boolean);
    }
    if (reading_) value = stored != 0;
}

void Io::operator()(const char* name, std::string& value, Encoding encoding) {
    if (encoding == utf16) {
        wide_text(name, value);
    } else {
        narrow_text(name, value);
    }
    if (visitor_) visitor_->text(name, value);
}

template <class Number>
std::size_t Io::count(const char* name, std::size_t size) {
    constexpr std::size_t limit = std::numeric_limits<Number>::max();
    if (!reading_ && size > limit) {
        fail(fmt::format("a count of {} is over the protocol's limit of {}", size, limit), name);
    }
    auto stored = static_cast<Number>(size);
    copy(name, &stored, sizeof stored);
    return stored;
}

/// A text's length has 16 bits. If they are all set, the real length follows in 32.
std::size_t Io::text_length(const char* name, std::size_t size) {
    constexpr std::size_t long_form = 0xFFFF;
    const std::size_t length = count16(name, std::min(size, long_form));
    return length == long_form ? list_count(name, size) : length;
}

void Io::narrow_text(const char* name, std::string& text) {
    std::size_t length = 0;
    if (reading_) {
        length = text_length(name, 0);
        need(name, length, 1);
        text = acdream::detail::from_windows_1252(
            {reinterpret_cast<const char*>(source_.data() + position_), length});
        position_ += length;
    } else {
        auto bytes = acdream::detail::to_windows_1252(text);
        if (!bytes) fail("the text has a character that Windows-1252 lacks", name);
        length = text_length(name, bytes->size());
        copy(name, bytes->data(), length);
    }
    pad(-(sizeof(std::uint16_t) + length) % 4);
}

void Io::wide_text(const char* name, std::string& text) {
    constexpr std::size_t long_form = 0x80;
    auto units = reading_ ? std::u16string{} : acdream::detail::to_utf16(text);
    if (!units) fail("the text is not UTF-8", name);
    const std::size_t size = units->size();
    if (size >> 8 >= long_form) fail("the text is over 32,767 characters long", name);
    std::size_t length = count8(name, size < long_form ? size : long_form | size >> 8);
    if (length >= long_form) length = (length - long_form) << 8 | count8(name, size & 0xFF);
    need(name, length, sizeof(char16_t));
    units->resize(length);
    copy(name, units->data(), length * sizeof(char16_t));
    if (!reading_) return;
    auto converted = acdream::detail::from_utf16(*units);
    if (!converted) fail("the text is not UTF-16", name);
    text = std::move(*converted);
}

std::size_t Io::count8(const char* name, std::size_t size) {
    return count<std::uint8_t>(name, size);
}

std::size_t Io::count16(const char* name, std::size_t size) {
    return count<std::uint16_t>(name, size);
}

std::size_t Io::list_count(const char* name, std::size_t size) {
    return count<std::uint32_t>(name, size);
}

std::size_t Io::table_count(const char* name, std::size_t size, std::optional<std::uint16_t>& buckets,
                            std::uint16_t default_buckets) {
    size = count16(name, size);
    const std::size_t stored = count16(name, buckets.value_or(default_buckets));
    if (reading_) buckets = static_cast<std::uint16_t>(stored);
    return size;
}

void Io::open(const char* name, bool list) {
    if (name) enter(name);
    if (visitor_) visitor_->open(name, list);
}

void Io::close(const char* name) {
    if (name) leave();
    if (visitor_) visitor_->close();
}

void Io::open_list(const char* name, std::size_t size, std::size_t min_element_size) {
    need(name, size, min_element_size);
    open(name, true);
    enter_list();
}

void Io::close_list(const char* name) {
    leave();
    close(name);
}

void Io::blob(const char* name, Bytes& bytes, std::size_t size) {
    need(name, size, 1);
    if (reading_) bytes.resize(size);
    if (!bytes.empty()) copy(name, bytes.data(), bytes.size());
}

void Io::blob(const char* name, Bytes& bytes, void (*skim)(Io&)) {
    const std::size_t start = position_;
    if (reading_) {
        open(name, false);
        skim(*this);
        close(name);
    }
    blob(name, bytes, std::exchange(position_, start) - start);
}

}  // namespace acdream::net::detail
