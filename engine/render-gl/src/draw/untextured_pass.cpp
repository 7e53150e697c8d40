#include "draw/untextured_pass.hpp"

#include "gl/driver.hpp"

namespace acdream::render {
namespace {

constexpr const char* untextured_vertex_glsl = R"(
struct Vertex {
    vec3 point;
    uint argb;
};
layout(std430, binding = 4) readonly buffer Vertices { Vertex vertices[]; };
out vec4 color;

void main() {
    color = unpackUnorm4x8(vertices[gl_VertexID].argb).bgra;
    gl_Position = to_clip * vec4(vertices[gl_VertexID].point, 1);
    // A little nearer, so that a line on a surface shows.
    gl_Position.z *= 1.002;
}
)";

constexpr const char* untextured_fragment_glsl = R"(
in vec4 color;
out vec4 pixel;

void main() {
    pixel = vec4(color.rgb * color.a, color.a);
}
)";

}  // namespace

Result<ProgramName> UntexturedPass::link() {
    return link_program(std::array{version_glsl, shared_glsl, untextured_vertex_glsl},
                        std::array{version_glsl, untextured_fragment_glsl});
}

void UntexturedPass::prepare(const RenderData& render_data, const DrawList& list,
                             const Projection& projection) {
    vertices_.clear();
    for (const PackedVec3& point : list.exits) vertices_.push_back({point});
    for (const PackedVec3& point : list.entrances) vertices_.push_back({point});
    const Vec3 corner = projection.corner_of(render_data.line_origin);
    for (const scene::Line& line : render_data.lines) {
        for (const Vec3& end : {line.from, line.to})
            vertices_.push_back({pack(Vec3{corner + end}), line.color.argb()});
    }
    exits_ = static_cast<GLsizei>(list.exits.size());
    entrances_ = static_cast<GLsizei>(list.entrances.size());
    line_ends_ = static_cast<GLsizei>(2 * render_data.lines.size());
    if (vertices_.empty()) return;
    buffer_.reserve(std::span{vertices_}.size_bytes());
    write_buffer(buffer_, 0, std::span{vertices_});
}

void UntexturedPass::begin_marking() const {
    glUseProgram(program_);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    // A doorway that the eye stands in is nearer than the near plane.
    glEnable(GL_DEPTH_CLAMP);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
}

void UntexturedPass::end_marking() {
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_DEPTH_CLAMP);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glStencilFunc(GL_EQUAL, outdoors, outdoors);
}

void UntexturedPass::mark_exits() const {
    if (exits_ == 0) return;
    begin_marking();
    glStencilFunc(GL_ALWAYS, outdoors, outdoors);
    glDrawArrays(GL_TRIANGLES, 0, exits_);
    end_marking();
}

void UntexturedPass::open_entrances() const {
    if (entrances_ == 0) return;
    begin_marking();
    glStencilFunc(GL_EQUAL, entrance, outdoors);
    glDrawArrays(GL_TRIANGLES, exits_, entrances_);

    glStencilFunc(GL_EQUAL, entrance, entrance);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_ALWAYS);
    glDepthRange(0, 0);
    glDrawArrays(GL_TRIANGLES, exits_, entrances_);
    glDepthRange(0, 1);
    glDepthFunc(GL_GEQUAL);
    end_marking();
}

void UntexturedPass::draw_lines() const {
    if (line_ends_ == 0) return;
    glUseProgram(program_);
    glDrawArrays(GL_LINES, exits_ + entrances_, line_ends_);
}

}  // namespace acdream::render
