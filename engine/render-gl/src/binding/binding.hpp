#pragma once

#include <memory>

namespace acdream::render {

/// Initialises glbinding on this thread.
void bind_gl();

/// Returns this thread's count of GL calls. While anyone holds it, it gains one after each call through
/// glbinding.
[[nodiscard]] std::shared_ptr<int> count_gl_calls();

}  // namespace acdream::render
