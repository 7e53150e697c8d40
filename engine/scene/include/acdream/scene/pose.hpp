#pragma once

#include <acdream/scene/scene.hpp>
#include <acdream/world/sequencer.hpp>

namespace acdream::scene {

/// Puts an instance's parts between two frames: `show_pose(scene, figure, sequencer.pose(ahead))`.
/// Parts that either frame lacks stay as they are, and an empty blend changes nothing.
void show_pose(Scene& scene, Instance instance, const world::PoseBlend& pose);

}  // namespace acdream::scene
