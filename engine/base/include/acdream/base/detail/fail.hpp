#pragma once

#include <acdream/base/result.hpp>

#include <fmt/core.h>

#include <utility>

namespace acdream {

/// Formats an Error, for any function that returns a Result: `return fail("{}: truncated", name);`.
template <class... Args>
[[nodiscard]] std::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return std::unexpected{Error{.message = fmt::format(format, std::forward<Args>(args)...)}};
}

/// Formats an Error that says that what was asked for does not exist.
template <class... Args>
[[nodiscard]] std::unexpected<Error> fail_absent(fmt::format_string<Args...> format, Args&&... args) {
    return std::unexpected{
        Error{.message = fmt::format(format, std::forward<Args>(args)...), .absent = true}};
}

/// Passes on the error of a failed result of another type.
template <class Value>
[[nodiscard]] std::unexpected<Error> fail(const Result<Value>& failed) {
    return std::unexpected{failed.error()};
}

}  // namespace acdream
