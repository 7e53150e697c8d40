#include <acdream/physics/traits.hpp>

namespace acdream::physics {

Traits Traits::with_state(std::uint32_t physics_state) const {
    const auto has = [&](std::uint32_t bit) { return (physics_state & bit) != 0; };
    Traits traits = *this;
    traits.fixed = has(0x1);
    traits.ethereal = has(0x4);
    traits.ignores_collisions = has(0x10);
    traits.missile = has(0x40);
    traits.aligns_to_path = has(0x100);
    traits.gravity = has(0x400);
    traits.inelastic = has(0x20000);
    traits.edge_slide = has(0x400000);
    traits.frozen = has(0x1000000);
    return traits;
}

}  // namespace acdream::physics
