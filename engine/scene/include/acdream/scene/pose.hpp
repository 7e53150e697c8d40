#pragma once

#include <acdream/scene/scene.hpp>
#include <acdream/world/sequencer.hpp>

namespace acdream::scene {

/// Poses an instance by blending two keyframes: `show_pose(scene, instance, sequencer.pose(ahead))`. Parts
/// that either keyframe lacks stay as they are, and an empty blend changes nothing.
void show_pose(Scene& scene, Instance instance, const world::PoseBlend& pose);

}  // namespace acdream::scene
