#pragma once

#include "collision/block.hpp"
#include "collision/trial.hpp"

// How each kind of obstacle answers a question.

namespace acdream::physics {

[[nodiscard]] Answer ask(const PlacedTree& tree, const Question& question, Trial& trial);
[[nodiscard]] Answer ask(const Cylinder& cylinder, const Question& question, Trial& trial);
[[nodiscard]] Answer ask(const Ball& ball, const Question& question, Trial& trial);
/// The soil is that under the foot's centre.
[[nodiscard]] Verdict ask(const Soil& soil, const Question& question, Trial& trial);

/// `shift` takes the solid into the trial's landblock.
[[nodiscard]] Answer ask(const Solid& solid, const Vec3& shift, const Question& question, Trial& trial);

}  // namespace acdream::physics
