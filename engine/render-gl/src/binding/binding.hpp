#pragma once

#include <memory>

namespace acdream::render {

/// Readies glbinding on this thread.
void bind_gl();

/// This thread's counter. While anyone holds it, it gains one after each GL call that goes through glbinding.
[[nodiscard]] std::shared_ptr<int> count_gl_calls();

}  // namespace acdream::render
