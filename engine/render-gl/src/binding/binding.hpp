#pragma once

namespace acdream::render {

/// Readies glbinding on this thread.
void bind_gl();

/// This thread's counter, which from now on gains one after each GL call that goes through glbinding.
[[nodiscard]] int& count_gl_calls();

}  // namespace acdream::render
