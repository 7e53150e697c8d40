#pragma once

#include "draw/object_pass.hpp"
#include "draw/terrain_pass.hpp"
#include "draw/untextured_pass.hpp"

#include <acdream/render-gl/renderer.hpp>

namespace acdream::render {

/// Runs a frame's passes in order, in the framebuffer that is bound.
class PassSequence {
public:
    /// `calls` is the running count of GL calls.
    PassSequence(const TerrainPass& terrain, const ObjectPass& objects, const UntexturedPass& untextured,
                 const DrawList& list, const int& calls)
        : terrain_{terrain}, objects_{objects}, untextured_{untextured}, list_{list}, calls_{calls} {}

    /// Issues the frame's draw calls, and leaves GL's state as a new context has it.
    Statistics::Calls run(GLuint uniforms, const Residency& residency, const Vec3& background);

private:
    void bind(GLuint uniforms, const Residency& residency) const;
    void begin(const Vec3& background) const;
    void draw_at_depth(ObjectPass::Queue queue, double depth) const;
    static void end();
    void count(int& total, auto&& step);

    const TerrainPass& terrain_;
    const ObjectPass& objects_;
    const UntexturedPass& untextured_;
    const DrawList& list_;
    const int& calls_;
};

}  // namespace acdream::render
