#pragma once

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <filesystem>
#include <locale>
#include <string>
#include <string_view>

namespace acdream::plugin {

/// Keys, ids and the manifest's file name are all compared without regard to letter case.
[[nodiscard]] inline bool same_name(std::string_view left, std::string_view right) {
    return boost::algorithm::iequals(left, right, std::locale::classic());
}

/// One spelling for all that are the same name.
[[nodiscard]] inline std::string folded(std::string_view name) {
    const auto& locale = std::locale::classic();
    return boost::algorithm::to_lower_copy(boost::algorithm::trim_copy(std::string{name}, locale), locale);
}

[[nodiscard]] inline std::string utf8(const std::filesystem::path& path) {
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace acdream::plugin
