#pragma once

#include "gl/gl.hpp"

#include <acdream/dat/image.hpp>

namespace acdream::render {

/// The framebuffer that a frame is drawn in. Reversed depth needs a float buffer, which windows lack.
class RenderTarget {
public:
    [[nodiscard]] static std::size_t bytes_for(int width, int height, int samples);

    void resize(int width, int height, int samples);
    void bind() const;
    /// Resolves the frame's samples, if it is multisampled.
    void resolve() const;
    /// Blits the frame to `framebuffer`, and leaves that bound.
    void copy_to(GLuint framebuffer) const;
    [[nodiscard]] dat::Image read() const;
    [[nodiscard]] std::size_t bytes() const { return bytes_for(width_, height_, samples_); }

private:
    [[nodiscard]] GLuint finished() const { return samples_ > 1 ? resolved_ : drawn_; }
    void blit(GLuint from, GLuint to) const;

    int samples_ = 1;
    int width_ = 0;
    int height_ = 0;
    FramebufferName drawn_, resolved_;
    RenderbufferName color_, depth_, resolved_color_;
};

}  // namespace acdream::render
