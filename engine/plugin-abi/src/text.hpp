#pragma once

#include <boost/algorithm/string/predicate.hpp>

#include <filesystem>
#include <locale>
#include <string>
#include <string_view>

namespace acdream::plugin {

/// Keys, ids and the manifest's file name are all compared without regard to letter case.
[[nodiscard]] inline bool same_name(std::string_view left, std::string_view right) {
    return boost::algorithm::iequals(left, right, std::locale::classic());
}

[[nodiscard]] inline std::string utf8(const std::filesystem::path& path) {
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace acdream::plugin
