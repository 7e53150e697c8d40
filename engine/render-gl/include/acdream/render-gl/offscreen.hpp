#pragma once

#include <acdream/base/result.hpp>

#include <memory>

namespace acdream::render {

/// An OpenGL 4.5 context that needs no display. It has no framebuffer 0.
class OffscreenContext {
public:
    /// Creates a surfaceless EGL context, which is current on this thread until it is destroyed.
    [[nodiscard]] static Result<OffscreenContext> open();

private:
    explicit OffscreenContext(std::shared_ptr<void> context) : context_{std::move(context)} {}
    std::shared_ptr<void> context_;
};

}  // namespace acdream::render
