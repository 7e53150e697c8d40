#pragma once

#include <string>
#include <string_view>

namespace acdream::detail {

/// Makes untrusted text one line of valid UTF-8 that cannot steer a terminal or forge a log line.
/// C0 and C1 controls, DEL, line and paragraph separators and bidirectional controls each become a space, and
/// invalid UTF-8 becomes U+FFFD. All else is unchanged, so applying this twice does no harm.
[[nodiscard]] std::string printable(std::string_view text);

/// Makes JSON text safe to print and leaves its meaning alone: what `printable` would blank inside a string
/// becomes a `\u` escape. Line ends and tabs between values stay, and invalid UTF-8 becomes U+FFFD.
[[nodiscard]] std::string printable_json(std::string_view json);

}  // namespace acdream::detail
