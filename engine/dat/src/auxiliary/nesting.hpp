#pragma once

#include "records/common.hpp"

#include <string>
#include <utility>

namespace acdream::dat::format {

/// How deep elements, properties and menus may nest, all kinds together.
inline constexpr int max_nesting = 32;

/// Runs `list`, which lists the fields of something at `depth` that can hold more of its own kind.
/// A FieldPath holds a limited number of steps, so each level starts a new one and errors join them up.
template <class Fields>
void nested(FieldPath& field_path, int depth, const Fields& list) {
    if (depth > max_nesting)
        field_path.fail("it nests deeper than the limit of " + std::to_string(max_nesting));
    const FieldPath outer = std::exchange(field_path, FieldPath{});
    try {
        list();
    } catch (const FieldError& error) {
        outer.fail(error.what());
    }
    field_path = outer;
}

}  // namespace acdream::dat::format
