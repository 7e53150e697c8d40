#pragma once

#include <expected>
#include <string>

namespace acdream {

/// Why something failed.
struct Error {
    std::string message;  ///< Names the file, record or message, then the cause. UTF-8, one line.
    bool absent = false;  ///< The thing asked for does not exist, as opposed to being damaged.
};

template <class Value = void>
using Result = std::expected<Value, Error>;

}  // namespace acdream
