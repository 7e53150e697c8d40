#pragma once

#include "draw/flat_pass.hpp"
#include "draw/object_pass.hpp"
#include "draw/terrain_pass.hpp"

#include <acdream/render-gl/renderer.hpp>

namespace acdream::render {

/// Runs a frame's passes in order, in the framebuffer that is bound.
class Painter {
public:
    /// `calls` is the running count of GL calls.
    Painter(const TerrainPass& terrain, const ObjectPass& objects, const FlatPass& flat, const DrawList& list,
            const int& calls)
        : terrain_{terrain}, objects_{objects}, flat_{flat}, list_{list}, calls_{calls} {}

    /// Leaves GL's switches as a new context has them.
    Statistics::Calls paint(GLuint uniforms, const Residency& residency, const Vec3& background);

private:
    void bind(GLuint uniforms, const Residency& residency) const;
    void begin(const Vec3& background) const;
    void paint_around_eye(ObjectPass::Run run, double depth) const;
    static void end();
    void count(int& total, auto&& step);

    const TerrainPass& terrain_;
    const ObjectPass& objects_;
    const FlatPass& flat_;
    const DrawList& list_;
    const int& calls_;
};

}  // namespace acdream::render
