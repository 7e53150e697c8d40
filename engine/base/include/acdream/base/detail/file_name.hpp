#pragma once

#include <string>
#include <string_view>

namespace acdream::detail {

/// One path component for any text: ASCII, at most 81 bytes, and safe on Windows too, with an extension added
/// or not. Different texts give names that differ by more than letter case; past 64 bytes a hash sees to
/// that. "play.example.org:9000" gives "play.example.org+9000", and "Ann Lee" gives "Ann_Lee=11".
[[nodiscard]] std::string file_name_for(std::string_view text);

}  // namespace acdream::detail
