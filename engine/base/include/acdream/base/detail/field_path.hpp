#pragma once

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string_view>

namespace acdream::detail {

/// Thrown when a field cannot be read or written. It becomes an Error before it reaches a caller.
struct FieldError : std::runtime_error {
    using runtime_error::runtime_error;
};

/// The path to the field being read or written, for errors, such as `frames[3].hooks[0].part`.
class FieldPath {
public:
    /// Descends into the member `name`.
    void enter(const char* name) { steps_[depth_++] = {name, 0}; }
    /// Descends into a list.
    void enter_list() { enter(nullptr); }
    /// Sets the index in the current list.
    void at(std::size_t index) { steps_[depth_ - 1].index = index; }
    /// Returns to the parent.
    void leave() { --depth_; }

    /// Throws a FieldError that names the current field, or its member `name`.
    [[noreturn]] void fail(std::string_view cause, const char* name = nullptr) const;

private:
    struct Step {
        const char* name;  ///< Null for an element of a list.
        std::size_t index;
    };
    /// No field list is recursive, so the data cannot make this deeper.
    std::array<Step, 24> steps_;
    std::size_t depth_ = 0;
};

}  // namespace acdream::detail
