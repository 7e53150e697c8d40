#include "binding/binding.hpp"

#if __has_include(<glbinding/glbinding.h>)
#include <glbinding/CallbackMask.h>
#include <glbinding/glbinding.h>
#define ACDREAM_GLBINDING_3
#else
#include <glbinding/Binding.h>
#include <glbinding/callbacks.h>
#endif

#include <mutex>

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

int& count_gl_calls() {
    // glbinding has one call-back for the whole process, so it is set once and never taken away.
    static thread_local int calls = 0;
    static std::once_flag installed;
    std::call_once(installed, [] {
        glbinding::setAfterCallback([](const glbinding::FunctionCall&) { ++calls; });
        glbinding::setCallbackMask(glbinding::CallbackMask::After);
    });
    return calls;
}

}  // namespace acdream::render
