#include <acdream/base/detail/encoding.hpp>

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <array>

namespace acdream::detail {
namespace {

/// Where Windows-1252 differs from Unicode. Windows passes its five unassigned bytes through, and so must we
/// to write back what was read; iconv refuses them.
constexpr char16_t first_special = 0x80;
constexpr std::array<char16_t, 32> specials{0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                            0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x008D, 0x017D, 0x008F,
                                            0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                            0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < first_special; });
}

char16_t character_of(unsigned char byte) {
    const auto index = static_cast<std::size_t>(byte - first_special);
    return index < specials.size() ? specials[index] : byte;
}

template <class To, class From>
std::optional<std::basic_string<To>> convert(std::basic_string_view<From> text) {
    namespace conv = boost::locale::conv;
    try {
        return conv::utf_to_utf<To>(text.data(), text.data() + text.size(), conv::stop);
    } catch (const conv::conversion_error&) {
        return std::nullopt;
    }
}

}  // namespace

std::string from_windows_1252(std::string_view bytes) {
    if (is_ascii(bytes)) return std::string{bytes};
    std::u16string units(bytes.size(), 0);
    std::ranges::transform(bytes, units.begin(), character_of);
    return boost::locale::conv::utf_to_utf<char>(units);
}

std::optional<std::string> to_windows_1252(std::string_view text) {
    if (is_ascii(text)) return std::string{text};
    const auto units = to_utf16(text);
    if (!units) return std::nullopt;
    std::string bytes;
    for (const char16_t unit : *units) {
        const auto special = std::ranges::find(specials, unit);
        const auto byte = static_cast<unsigned char>(
            special == specials.end() ? unit : first_special + (special - specials.begin()));
        if (character_of(byte) != unit) return std::nullopt;
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::optional<std::string> from_utf16(std::u16string_view units) {
    return convert<char>(units);
}

std::optional<std::u16string> to_utf16(std::string_view text) {
    return convert<char16_t>(text);
}

}  // namespace acdream::detail
