#include "draw/pass_sequence.hpp"

namespace acdream::render {

void PassSequence::bind(GLuint uniforms, const Residency& residency) const {
    const std::array<GLuint, 5> buffers{terrain_.blocks(), objects_.parts(), objects_.stream(),
                                        objects_.stream(), untextured_.vertices()};
    std::array<GLuint, 6 + Residency::size_classes> textures{terrain_.colors(), terrain_.masks()};
    for (std::size_t i = 0; i < Residency::size_classes; ++i) textures[2 + i] = residency.array(i);
    textures[2 + Residency::size_classes] = terrain_.details();
    std::ranges::copy(terrain_.horizon_maps(), &textures[3 + Residency::size_classes]);

    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms);
    glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, buffers.size(), buffers.data());
    glBindTextures(0, textures.size(), textures.data());
    glBindSamplers(0, textures.size(), nullptr);
}

void PassSequence::begin(const Vec3& background) const {
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    glDepthMask(GL_TRUE);
    const bool has_portals = !list_.exits.empty() || !list_.entrances.empty();
    (has_portals ? glEnable : glDisable)(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, UntexturedPass::outdoors, UntexturedPass::outdoors);

    const Vec4 color = background.homogeneous();
    glClearBufferfv(GL_COLOR, 0, color.data());
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 0, list_.inside ? 0 : UntexturedPass::outdoors);
}

void PassSequence::end() {
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST}) glDisable(feature);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    glBindVertexArray(0);
    glUseProgram(0);
}

/// Draws the sky or weather queue at one depth, and leaves blending off and depth writes on.
void PassSequence::draw_at_depth(ObjectPass::Queue queue, double depth) const {
    if (objects_.empty(queue)) return;
    objects_.bind_commands();
    objects_.use_translucent_program();
    glDepthRange(depth, depth);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    objects_.draw(queue);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDepthRange(0, 1);
}

void PassSequence::count(int& total, auto&& step) {
    const int before = calls_;
    step();
    total += calls_ - before;
}

Statistics::Calls PassSequence::run(GLuint uniforms, const Residency& residency, const Vec3& background) {
    using enum ObjectPass::Queue;
    constexpr double farthest = 0;
    constexpr double nearest = 1;
    Statistics::Calls calls;
    bind(uniforms, residency);
    begin(background);
    count(calls.objects, [&] { objects_.upload(); });

    // These number their vertices far beyond the meshes' vertex buffer, which GL may read if its arrays are
    // enabled.
    const auto without_meshes = [&](auto&& step) {
        glBindVertexArray(untextured_.empty_vertex_array());
        step();
        glBindVertexArray(residency.vertex_array());
    };
    without_meshes([&] {
        untextured_.mark_exits();
        count(calls.terrain, [&] { terrain_.draw(); });
    });
    // After the terrain, which saves shading what that hides.
    draw_at_depth(sky, farthest);
    without_meshes([&] { untextured_.open_entrances(); });

    count(calls.objects, [&] {
        objects_.bind_commands();
        objects_.use_opaque_program();
        objects_.draw(opaque);
        objects_.use_translucent_program();
        objects_.draw(alpha_tested);
    });
    // From indoors, the walls then cover the rain.
    if (list_.inside) draw_at_depth(weather, nearest);
    count(calls.objects, [&] {
        glStencilFunc(list_.inside ? GL_ALWAYS : GL_EQUAL, UntexturedPass::entrance,
                      UntexturedPass::entrance);
        objects_.draw(indoors);
        glDisable(GL_STENCIL_TEST);
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
        objects_.draw(blended);
    });
    without_meshes([&] { untextured_.draw_lines(); });
    if (!list_.inside) draw_at_depth(weather, nearest);
    end();
    return calls;
}

}  // namespace acdream::render
