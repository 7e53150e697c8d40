#pragma once

#include "gl/gl.hpp"

#include <algorithm>
#include <span>

namespace acdream::render {

[[nodiscard]] inline BufferName make_buffer(std::size_t bytes) {
    auto name = BufferName::made(glCreateBuffers);
    glNamedBufferStorage(name, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_STORAGE_BIT);
    return name;
}

template <class Element>
void write_buffer(GLuint buffer, std::size_t byte_offset, std::span<Element> elements) {
    glNamedBufferSubData(buffer, static_cast<GLintptr>(byte_offset),
                         static_cast<GLsizeiptr>(elements.size_bytes()), elements.data());
}

/// A buffer that grows, under a new name, and keeps its contents.
class Buffer {
public:
    Buffer() : name_{make_buffer(bytes_)} {}

    void reserve(std::size_t bytes) {
        if (bytes <= bytes_) return;
        const std::size_t grown = std::max(bytes, bytes_ + bytes_ / 2);
        BufferName larger = make_buffer(grown);
        glCopyNamedBufferSubData(name_, larger, 0, 0, static_cast<GLsizeiptr>(bytes_));
        name_ = std::move(larger);
        bytes_ = grown;
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    operator GLuint() const { return name_; }

private:
    std::size_t bytes_ = 4096;
    BufferName name_;
};

}  // namespace acdream::render
