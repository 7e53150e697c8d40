#pragma once

#include "store/portal_culler.hpp"

namespace acdream::scene::detail {

/// Selects a frame's point lights: the nearest of those in the potentially visible cells.
class LightSelector {
public:
    void select(const SceneStore& store, const PortalCuller& culler, const Projection& projection,
                DrawList& list);

private:
    struct Candidate {
        float distance = 0;
        FrameLight light;
    };

    void collect(const SceneStore& store, const Projection& projection, CellId cell);

    std::vector<CellId> cells_;
    std::vector<Candidate> fixed_;
    std::vector<Candidate> moving_;
};

/// Returns a bit for each light that reaches a sphere, which is measured from the eye. An object takes only
/// the nearest few.
[[nodiscard]] std::array<std::uint32_t, 2> lights_on(const DrawList& list, const Vec3& center, float radius,
                                                     bool is_env_cell);

}  // namespace acdream::scene::detail
