#pragma once

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include <locale>
#include <random>
#include <string>
#include <string_view>

namespace acdream::plugin {

/// Compares without regard to letter case, as for a manifest's keys, ids and file names.
[[nodiscard]] inline bool same_name(std::string_view left, std::string_view right) {
    return boost::algorithm::iequals(left, right, std::locale::classic());
}

/// Trims a name and puts it in lower case, so that names which are the same are also equal.
[[nodiscard]] inline std::string normalized_name(std::string_view name) {
    const auto& locale = std::locale::classic();
    return boost::algorithm::to_lower_copy(boost::algorithm::trim_copy(std::string{name}, locale), locale);
}

/// Makes sixteen hex digits that no other thread or process will pick.
[[nodiscard]] inline std::string unique_name() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

/// Whether `unique_name` could have made this.
[[nodiscard]] inline bool is_unique_name(std::string_view name) {
    return name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace acdream::plugin
