#include "binding/binding.hpp"

#if __has_include(<glbinding/glbinding.h>)
#include <glbinding/CallbackMask.h>
#include <glbinding/glbinding.h>
#define ACDREAM_GLBINDING_3
#else
#include <glbinding/Binding.h>
#include <glbinding/callbacks.h>
#endif

namespace acdream::render {

void bind_gl() {
    // The addresses of GL's functions are the same in every context, so one table serves them all.
    constexpr glbinding::ContextHandle table = 1;
#ifdef ACDREAM_GLBINDING_3
    glbinding::initialize(table, nullptr, true, false);
#else
    glbinding::Binding::initialize(table, true, false);
    glbinding::Binding::useContext(table);
#endif
}

void count_gl_calls(int* counter) {
    using glbinding::CallbackMask;
    glbinding::setCallbackMask(counter != nullptr ? CallbackMask::After : CallbackMask::None);
    glbinding::setAfterCallback([counter](const glbinding::FunctionCall&) { ++*counter; });
}

}  // namespace acdream::render
