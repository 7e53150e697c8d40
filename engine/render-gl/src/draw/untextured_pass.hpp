#pragma once

#include "draw/frame_uniforms.hpp"
#include "gl/buffer.hpp"

#include <vector>

namespace acdream::render {

/// Draws the untextured geometry: portals into the stencil buffer, and debug lines.
class UntexturedPass {
public:
    /// Stencil values. Where it is neither, the outdoors does not show.
    static constexpr GLint outdoors = 0x1;
    static constexpr GLint entrance = 0x3;

    [[nodiscard]] static Result<ProgramName> link();
    explicit UntexturedPass(ProgramName program) : program_{std::move(program)} {}

    void prepare(const RenderData& render_data, const DrawList& list, const Projection& projection);

    /// Marks the exits as `outdoors`. Both leave the stencil test passing there alone.
    void mark_exits() const;
    /// Marks the entrances that terrain does not hide, and clears the depth behind them, since terrain is not
    /// cut away for cellars.
    void open_entrances() const;
    void draw_lines() const;

    [[nodiscard]] GLuint vertices() const { return buffer_; }
    [[nodiscard]] GLuint empty_vertex_array() const { return empty_vertex_array_; }
    [[nodiscard]] std::size_t bytes() const { return buffer_.bytes(); }

private:
    struct Vertex {
        PackedVec3 point;
        std::uint32_t argb = 0;
    };

    void begin_marking() const;
    static void end_marking();

    ProgramName program_;
    VertexArrayName empty_vertex_array_ = VertexArrayName::made(glCreateVertexArrays);
    Buffer buffer_;
    std::vector<Vertex> vertices_;
    GLsizei exits_ = 0;
    GLsizei entrances_ = 0;
    GLsizei line_ends_ = 0;
};

}  // namespace acdream::render
