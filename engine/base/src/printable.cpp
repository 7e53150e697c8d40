#include <acdream/base/detail/printable.hpp>

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

namespace acdream::detail {
namespace {

/// Whether a character moves the cursor, starts an escape sequence or reorders the text around it.
bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) ||       // C0, DEL and C1.
           code == 0x061C || code == 0x200E || code == 0x200F ||  // Direction marks.
           (code >= 0x2028 && code <= 0x202E) ||                  // Separators, embeddings and overrides.
           (code >= 0x2066 && code <= 0x2069);                    // Isolates.
}

/// Copies `text` as valid UTF-8, with what `replacement` returns in place of each control.
std::string replace_controls(std::string_view text, const auto& replacement) {
    namespace utf = boost::locale::utf;
    std::string safe;
    safe.reserve(text.size());
    for (auto at = text.begin(); at != text.end();) {
        const auto plain_end =
            std::find_if(at, text.end(), [](char byte) { return byte < ' ' || byte > '~'; });
        safe.append(at, plain_end);
        if (plain_end == text.end()) break;
        at = plain_end;
        const utf::code_point code = utf::utf_traits<char>::decode(at, text.end());
        if (code == utf::illegal || code == utf::incomplete) {
            safe += "\xEF\xBF\xBD";
            at = plain_end + 1;
        } else if (is_control(code)) {
            safe += replacement(code);
        } else {
            safe.append(plain_end, at);
        }
    }
    return safe;
}

}  // namespace

std::string printable(std::string_view text) {
    return replace_controls(text, [](std::uint32_t) { return ' '; });
}

std::string printable_json(std::string_view json) {
    return replace_controls(json, [](std::uint32_t code) {
        return code == '\n' || code == '\t' ? std::string{static_cast<char>(code)}
                                            : fmt::format("\\u{:04x}", code);
    });
}

}  // namespace acdream::detail
