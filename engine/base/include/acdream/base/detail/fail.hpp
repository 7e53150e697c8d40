#pragma once

#include <acdream/base/result.hpp>

#include <fmt/core.h>

#include <utility>

namespace acdream {

/// `return fail("{}: cut short", name);` from any function that returns a Result.
template <class... Args>
[[nodiscard]] std::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return std::unexpected{Error{.message = fmt::format(format, std::forward<Args>(args)...)}};
}

/// As `fail`, for something that does not exist.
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
