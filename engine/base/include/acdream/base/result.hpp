#pragma once

#include <expected>
#include <string>

namespace acdream {

/// The reason that an operation failed.
struct Error {
    std::string message;  ///< Names the file, record or message, then the cause. UTF-8, one line.
    bool absent = false;  ///< What was asked for does not exist, as opposed to being damaged.
};

/// A value, or the Error that says why there is none.
template <class Value = void>
using Result = std::expected<Value, Error>;

}  // namespace acdream
