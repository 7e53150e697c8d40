#include <acdream/base/detail/field_path.hpp>

#include <fmt/core.h>

#include <span>
#include <string>

namespace acdream::detail {

void FieldPath::fail(std::string_view cause, const char* name) const {
    std::string path;
    const auto add = [&](const char* member) {
        path += fmt::format("{}{}", path.empty() ? "" : ".", member);
    };
    for (const Step& step : std::span{steps_}.first(depth_)) {
        if (step.name) {
            add(step.name);
        } else {
            path += fmt::format("[{}]", step.index);
        }
    }
    if (name) add(name);
    throw FieldError{path.empty() ? std::string{cause} : fmt::format("{}: {}", path, cause)};
}

}  // namespace acdream::detail
