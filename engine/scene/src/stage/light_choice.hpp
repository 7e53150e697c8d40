#pragma once

#include "stage/portal_walk.hpp"

namespace acdream::scene::detail {

/// Chooses the point lights of a frame: the nearest of those in the rooms that it might see.
class LightChoice {
public:
    void choose(const Stage& stage, const PortalWalk& walk, const Lens& lens, DrawList& list);

private:
    struct Candidate {
        float distance = 0;
        FrameLight light;
    };

    void collect(const Stage& stage, const Lens& lens, CellId cell);

    std::vector<CellId> cells_;
    std::vector<Candidate> fixed_;
    std::vector<Candidate> moving_;
};

/// The lights that reach a sphere, measured from the eye. An object takes only the nearest few.
[[nodiscard]] std::array<std::uint32_t, 2> lights_on(const DrawList& list, const Vec3& center, float radius,
                                                     bool is_room);

}  // namespace acdream::scene::detail
