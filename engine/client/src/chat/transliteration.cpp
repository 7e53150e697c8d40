#include "chat/transliteration.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace acdream::client {
namespace {

struct Spelling {
    std::string_view characters, plain;
};

/// The letters and punctuation of Windows-1252.
constexpr Spelling spellings[]{
    {"\u00A0", " "}, {"¡", "!"},  {"„“”«»", "\""}, {"‚‘’´", "'"}, {"–—", "-"},   {"…", "..."},  {"¿", "?"},
    {"ÀÁÂÃÄÅ", "A"}, {"Æ", "AE"}, {"Ç", "C"},      {"Ð", "D"},    {"ÈÉÊË", "E"}, {"ÌÍÎÏ", "I"}, {"Ñ", "N"},
    {"ÒÓÔÕÖØ", "O"}, {"Œ", "OE"}, {"Š", "S"},      {"Þ", "Th"},   {"ÙÚÛÜ", "U"}, {"ŸÝ", "Y"},   {"Ž", "Z"},
    {"àáâãäå", "a"}, {"æ", "ae"}, {"ç", "c"},      {"ð", "d"},    {"èéêë", "e"}, {"ìíîï", "i"}, {"ñ", "n"},
    {"òóôõöø", "o"}, {"œ", "oe"}, {"š", "s"},      {"ß", "ss"},   {"þ", "th"},   {"ùúûü", "u"}, {"×", "x"},
    {"ýÿ", "y"},     {"ž", "z"}};

}  // namespace

std::optional<std::string> to_ascii(std::string_view text) {
    std::string plain;
    for (std::size_t size = 1; !text.empty(); text.remove_prefix(std::exchange(size, 1))) {
        if ((text.front() & 0x80) == 0) {
            plain += text.front();
            continue;
        }
        const std::size_t whole = std::countl_one(static_cast<unsigned char>(text.front()));
        if (whole < 2 || whole > text.size()) return std::nullopt;
        size = whole;
        const auto* found = std::ranges::find_if(
            spellings, [&](const Spelling& each) { return each.characters.contains(text.substr(0, size)); });
        if (found == std::end(spellings)) return std::nullopt;
        plain += found->plain;
    }
    return plain;
}

}  // namespace acdream::client
