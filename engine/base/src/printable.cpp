#include <acdream/base/detail/printable.hpp>

#include <boost/locale/utf.hpp>

namespace acdream::detail {
namespace {

/// Whether a character moves the cursor, starts an escape sequence or reorders the text around it.
bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) ||       // C0, DEL and C1.
           code == 0x061C || code == 0x200E || code == 0x200F ||  // Direction marks.
           (code >= 0x2028 && code <= 0x202E) ||                  // Separators, embeddings and overrides.
           (code >= 0x2066 && code <= 0x2069);                    // Isolates.
}

}  // namespace

std::string printable(std::string_view text) {
    namespace utf = boost::locale::utf;
    std::string line;
    line.reserve(text.size());
    for (auto at = text.begin(); at != text.end();) {
        auto next = at;
        const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
        if (code == utf::illegal || code == utf::incomplete) {
            line += "\xEF\xBF\xBD";
            next = at + 1;
        } else if (is_control(code)) {
            line += ' ';
        } else {
            line.append(at, next);
        }
        at = next;
    }
    return line;
}

}  // namespace acdream::detail
