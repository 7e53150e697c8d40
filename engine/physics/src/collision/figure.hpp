#pragma once

#include "collision/solid.hpp"

#include <acdream/physics/traits.hpp>
#include <acdream/world/cells.hpp>

#include <boost/intrusive/list_hook.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace acdream::physics {

/// The shape that a body moves as, in its own space and at its scale.
struct Build {
    Sphere foot;
    std::optional<Sphere> head;
    float step_up = 0;
    float step_down = 0;
    float radius = 0;  ///< With the height, for judging distances between bodies.
    float height = 0;
    bool can_travel = false;    ///< It has a sphere of its own; otherwise the foot is only for placing it.
    bool turns_freely = false;  ///< A blocked step does not hold back its turn.

    [[nodiscard]] static Build of(const Model& model, float scale);
};

/// A body as collisions see it.
class Figure {
public:
    /// Its place in one of the crowd's squares.
    struct Entry
        : boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
        Figure* figure = nullptr;
    };
    /// A range of the crowd's squares, both ends included.
    struct Squares {
        int west = 0, east = -1, south = 0, north = -1;
        bool operator==(const Squares&) const = default;
    };

    Figure(std::shared_ptr<const Model> model, float scale);
    Figure(const Figure&) = delete;
    Figure& operator=(const Figure&) = delete;

    [[nodiscard]] const Model& model() const { return *model_; }
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] const Build& build() const { return build_; }
    [[nodiscard]] const Position& position() const { return position_; }
    /// Holds it whatever its heading.
    [[nodiscard]] Footprint footprint() const {
        const auto& [origin, rotation] = position_.frame;
        return {origin.head<2>(), is_upright(rotation) ? upright_reach_ : reach_};
    }

    void move_to(const Position& position) {
        position_ = position;
        is_stale_ = true;
    }
    /// Moves its parts' trees, as when a door swings.
    void take_pose(const dat::AnimationFrame& pose);

    /// Works out `solids` and `cells`, which is put off until another body comes near.
    void refresh(world::CellSearch& search);
    [[nodiscard]] std::span<const Solid> solids() const { return solids_; }
    [[nodiscard]] const world::CellList& cells() const { return cells_; }
    /// Whether another figure's spheres overlap its solids.
    [[nodiscard]] bool encloses(const Figure& other) const;

    BodyId id{};
    BodyId target{};
    Traits traits;
    std::function<bool(std::uint32_t house)> is_barred;  ///< May be empty.

private:
    friend class Crowd;

    void measure_reach();

    Position position_;
    float reach_ = 0;          ///< From its origin, in any direction.
    float upright_reach_ = 0;  ///< From its vertical axis.
    bool is_stale_ = true;
    Build build_;
    Squares squares_;
    std::vector<Entry> entries_;
    std::shared_ptr<const Model> model_;
    float scale_;
    std::vector<Frame> pose_;
    std::vector<Solid> solids_;
    std::vector<world::Box> boxes_;
    world::CellList cells_;
};

/// How a mover meets another body.
enum class Meeting : std::uint8_t { not_at_all, passes_through, collides };
[[nodiscard]] Meeting meeting_of(const Figure& mover, const Figure& other);

}  // namespace acdream::physics
