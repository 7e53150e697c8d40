#include "gl/render_target.hpp"

#include <algorithm>

namespace acdream::render {

void RenderTarget::resize(int width, int height, int samples) {
    if (width == width_ && height == height_ && samples == samples_) return;
    *this = {};
    samples_ = samples;
    width_ = width;
    height_ = height;
    const auto attach = [&](GLuint framebuffer, GLenum attachment, GLenum format, int count) {
        auto storage = RenderbufferName::made(glCreateRenderbuffers);
        glNamedRenderbufferStorageMultisample(storage, count > 1 ? count : 0, format, width, height);
        glNamedFramebufferRenderbuffer(framebuffer, attachment, GL_RENDERBUFFER, storage);
        return storage;
    };
    drawn_ = FramebufferName::made(glCreateFramebuffers);
    color_ = attach(drawn_, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples_);
    depth_ = attach(drawn_, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH32F_STENCIL8, samples_);
    if (samples_ == 1) return;
    resolved_ = FramebufferName::made(glCreateFramebuffers);
    resolved_color_ = attach(resolved_, GL_COLOR_ATTACHMENT0, GL_RGBA8, 1);
}

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
    glViewport(0, 0, width_, height_);
}

void RenderTarget::blit(GLuint from, GLuint to) const {
    glBlitNamedFramebuffer(from, to, 0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT,
                           GL_NEAREST);
}

void RenderTarget::resolve() const {
    if (samples_ > 1) blit(drawn_, resolved_);
}

void RenderTarget::copy_to(GLuint framebuffer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    blit(finished(), framebuffer);
}

dat::Image RenderTarget::read() const {
    const auto row = static_cast<std::ptrdiff_t>(width_) * 4;
    dat::Image image{width_, height_, dat::Bytes(static_cast<std::size_t>(row * height_))};
    if (image.rgba.empty()) return image;

    GLint bound = 0;
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bound);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, finished());
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(bound));

    // GL gives the bottom row first.
    for (auto top = image.rgba.begin(), bottom = image.rgba.end() - row; top < bottom;
         top += row, bottom -= row) {
        std::swap_ranges(top, top + row, bottom);
    }
    return image;
}

std::size_t RenderTarget::bytes_for(int width, int height, int samples) {
    constexpr int color_bytes = 4;
    constexpr int depth_bytes = 8;
    const int per_pixel = samples * (color_bytes + depth_bytes) + (samples > 1 ? color_bytes : 0);
    return static_cast<std::size_t>(width) * height * per_pixel;
}

}  // namespace acdream::render
