#include "collision/obstacles.hpp"

namespace acdream::physics {

// Out of line, so that the loop which passes over far-off solids stays small.
[[gnu::noinline]] Answer ask(const Solid& solid, const Vec3& shift, const Question& question, Trial& trial) {
    return solid.visit(shift, [&](const auto& shape) { return ask(shape, question, trial); });
}

}  // namespace acdream::physics
