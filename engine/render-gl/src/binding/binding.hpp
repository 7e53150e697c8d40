#pragma once

namespace acdream::render {

/// Readies glbinding on this thread.
void bind_gl();

/// Adds one to `*counter` after every GL call that goes through glbinding. Null stops it.
void count_gl_calls(int* counter);

}  // namespace acdream::render
