#include "creatures/rig.hpp"

#include "authoring/model.hpp"

#include <cmath>
#include <limits>

namespace acdream::demo {

namespace {

/// Eight or twelve triangles of the same size and colour; nothing for a hand or a foot.
Mesh low_detail_mesh(const Mesh& mesh) {
    Eigen::AlignedBox3f extent;
    for (const Face& face : mesh.faces)
        for (const Vertex& corner : face.corners) extent.extend(corner.position);
    const Vec3 half = extent.sizes() / 2;
    if (half.maxCoeff() < 0.11F) return {};
    std::vector<Ring> rings{{-half.z(), 0.8F * half.x(), 0.8F * half.y()},
                            {0.8F * half.z(), half.x(), half.y()}};
    if (half.x() > 0.09F) rings.push_back({half.z(), 0});
    return Mesh{}.add(Mesh{}.lathe(mesh.faces.front().material, rings, 4), {extent.center()});
}

}  // namespace

Pose mix(const Pose& from, const Pose& to, float amount) {
    Pose pose{.hop = mix(from.hop, to.hop, amount)};
    for (std::size_t bone = 0; bone < Pose::max_bones; ++bone) {
        const PackedVec3& a = from.turns[bone];
        const PackedVec3& b = to.turns[bone];
        pose.turns[bone] = {mix(a.x, b.x, amount), mix(a.y, b.y, amount), mix(a.z, b.z, amount)};
    }
    return pose;
}

float swing(float phase) {
    return std::sin(full_turn * phase);
}

Rig::Rig(std::vector<Bone> bones, const Body& body, std::size_t part_count)
    : bones_{std::move(bones)}, outlines_(bones_.size()), part_count_{part_count} {
    for (std::size_t bone = 0; bone < bones_.size(); ++bone)
        for (const Face& face : body[bone].faces)
            outlines_[bone].push_back(face.corners.front().position - bones_[bone].joint);
}

dat::AnimationFrame Rig::frame_of(const Pose& pose) const {
    std::vector<Frame> frames;
    float lowest = std::numeric_limits<float>::max();
    for (const Bone& bone : bones_) {
        const std::size_t index = frames.size();
        const PackedVec3& turn = pose.turns[index];
        const Quat bend = turned(turn.x, turn.y, turn.z);
        frames.push_back(bone.parent < 0
                             ? Frame{bone.joint, bend}
                             : frames[bone.parent] * Frame{bone.joint - bones_[bone.parent].joint, bend});
        const Vec3 up = frames.back().rotation.conjugate() * Vec3{0, 0, 1};
        for (const Vec3& point : outlines_[index])
            lowest = std::min(lowest, frames.back().origin.z() + up.dot(point));
    }
    dat::AnimationFrame result;
    for (Frame& frame : frames) {
        frame.origin.z() += pose.hop - lowest;
        result.parts.push_back(pack(frame));
    }
    result.parts.resize(part_count_);
    return result;
}

dat::Animation Rig::animate(const Motion& motion, int frames) const {
    dat::Animation animation;
    for (const float angle : compass(frames)) animation.frames.push_back(frame_of(motion(angle / 360)));
    return animation;
}

Mesh Rig::posed(const Body& body, const Pose& pose) const {
    const dat::AnimationFrame frame = frame_of(pose);
    Mesh whole;
    for (std::size_t bone = 0; bone < bones_.size(); ++bone)
        whole.add(body[bone], unpack(frame.parts[bone]) * Frame{-bones_[bone].joint});
    return whole;
}

Id<dat::GfxObj> Rig::add_part(DatBuilder& dats, std::size_t bone, const Mesh& mesh) const {
    constexpr float detail_range = 10, range = 130;
    const Mesh part = Mesh{}.add(mesh, {-bones_[bone].joint});
    return add_gfx_obj(dats, {part}, {{low_detail_mesh(part), detail_range}, {{}, range}});
}

dat::Setup Rig::setup_for(DatBuilder& dats, const Body& body, const Pose& pose,
                          Id<dat::GfxObj> filler) const {
    std::vector<Id<dat::GfxObj>> parts(part_count_, filler);
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) parts[bone] = add_part(dats, bone, body[bone]);
    dat::Setup setup = setup_of(std::move(parts), frame_of(pose), posed(body, pose));
    setup.placements.add(dat::Setup::resting_placement, frame_of(pose));
    for (const Bone& bone : bones_) setup.parents.push_back(static_cast<std::uint32_t>(bone.parent));
    setup.parents.resize(part_count_, 0);
    return setup;
}

}  // namespace acdream::demo
