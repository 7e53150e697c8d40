#pragma once

#include "authoring/mesh.hpp"

#include <acdream/dat/model.hpp>

#include <functional>
#include <vector>

namespace acdream::demo {

/// A mesh for each bone, modelled in place on the standing figure.
using Body = std::vector<Mesh>;

struct Bone {
    int parent;  ///< An earlier bone; -1 for the first.
    Vec3 joint;  ///< On the standing figure.
};

/// How far each joint is bent. The figure is then lowered or raised until it touches the ground.
struct Pose {
    static constexpr std::size_t max_bones = 17;

    /// Degrees about X, Y and Z. A positive X swings a hanging limb forwards, and a positive Y to the left.
    std::array<PackedVec3, max_bones> turns{};
    float hop = 0;  ///< Metres above the ground.
};

[[nodiscard]] Pose mix(const Pose& from, const Pose& to, float amount);

/// A pose for each phase from 0 to 1.
using Motion = std::function<Pose(float)>;

/// A sine that runs once through a phase.
[[nodiscard]] float swing(float phase);

class Rig {
public:
    /// `body` decides where the figure touches the ground. Parts beyond the bones are left at the origin.
    Rig(std::vector<Bone> bones, const Body& body, std::size_t part_count);

    [[nodiscard]] dat::AnimationFrame frame_of(const Pose& pose) const;
    /// A cycle: the phase stops one frame short of 1.
    [[nodiscard]] dat::Animation animate(const Motion& motion, int frames) const;
    [[nodiscard]] Mesh posed(const Body& body, const Pose& pose) const;

    Id<dat::GfxObj> add_part(DatBuilder& dats, std::size_t bone, const Mesh& mesh) const;
    /// Adds the parts. `filler` takes the places beyond the bones.
    [[nodiscard]] dat::Setup setup_for(DatBuilder& dats, const Body& body, const Pose& pose,
                                       Id<dat::GfxObj> filler = {}) const;

private:
    std::vector<Bone> bones_;
    std::vector<Points> outlines_;  ///< From each bone's joint.
    std::size_t part_count_;
};

}  // namespace acdream::demo
