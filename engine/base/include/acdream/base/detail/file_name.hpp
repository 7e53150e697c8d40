#pragma once

#include <string>
#include <string_view>

namespace acdream::detail {

/// Turns any text into a file name: ASCII, at most 81 bytes, and safe on Windows too, with an extension added
/// or not. Different texts give names that differ by more than letter case; past 64 bytes a hash ensures
/// that. "play.example.org:9000" gives "play.example.org+9000", and "Ann Lee" gives "Ann_Lee=11".
[[nodiscard]] std::string file_name_for(std::string_view text);

}  // namespace acdream::detail
