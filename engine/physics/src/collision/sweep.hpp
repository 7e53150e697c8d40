#pragma once

#include "collision/surroundings.hpp"
#include "collision/trial.hpp"

#include <boost/container/static_vector.hpp>

#include <optional>

namespace acdream::physics {

/// What a body keeps from one sweep for the next. It is measured from the corner of the body's landblock.
struct Footing {
    Support support = Support::air;
    std::optional<Contact> contact;
    Vec3 sliding_normal = Vec3::Zero();  ///< Level, of the wall that it is sliding along; or zero.
    int stuck = 0;                       ///< Sweeps in a row in which it could not fall.
};

/// What a sweep ran into.
struct Encounters {
    static constexpr std::size_t most_bodies = 16;

    boost::container::static_vector<BodyId, most_bodies> bodies;
    bool scenery = false;

    void clear() {
        bodies.clear();
        scenery = false;
    }
};

/// Takes a body through the world in steps no longer than its foot's radius. Nothing finds a time of impact:
/// each step is tried whole, mended if that can be done, and otherwise undone. It changes nothing but itself.
class Sweep {
public:
    static constexpr int most_steps = 1000;
    /// A body that has failed to fall this often is given something to stand on.
    static constexpr int wedged = 3;

    Sweep(Surroundings& surroundings, const Figure& mover, const Position& start, Encounters& encounters);

    /// Sets out with a footing, which it is leaving if its velocity points out of the plane.
    /// False if not even the first step could be tried.
    [[nodiscard]] bool travel(const Footing& footing, const Vec3& velocity, const Vec3& way,
                              const Quat& rotation);
    /// Finds room at or near the start, and settles there. False if there is none.
    [[nodiscard]] bool find_room();

    [[nodiscard]] Position position() const;
    [[nodiscard]] Footing footing() const;
    /// Of what it last ran into.
    [[nodiscard]] const std::optional<Vec3>& normal() const { return trial_.normal; }
    /// It was stopped while on or just off a surface, which takes away all its velocity.
    [[nodiscard]] bool lost_velocity() const { return lost_velocity_; }

private:
    /// A place to come back to.
    struct Spot {
        Vec3 center;
        CellId cell;
    };

    // sweep.cpp: the steps, one after another.
    [[nodiscard]] Vec3 bend(const Vec3& stride);
    void rise_out_of_contact();
    [[nodiscard]] Verdict try_step();
    [[nodiscard]] Verdict finish_landing(int tries);
    void accept(const Quat& rotation);
    [[nodiscard]] bool undo();
    void take_stock(bool progressed);

    // insertion.cpp: putting a question to all that is around.
    void look_around(float margin);
    [[nodiscard]] Verdict insert(const Question& question, int tries);
    [[nodiscard]] Verdict ask_around(const Question& question, int tries);
    [[nodiscard]] bool is_back_in_the_clear() const;
    [[nodiscard]] bool is_well_within_open_land() const;
    [[nodiscard]] Verdict ask_other_cells(const Question& question);
    [[nodiscard]] Verdict ask_cell(CellId cell, Question question);
    [[nodiscard]] Verdict ask_land(const Block& block, CellId cell, const Vec3& shift,
                                   const Question& question);
    [[nodiscard]] Verdict ask_solids(std::span<const Solid> solids, const Vec3& shift,
                                     const Question& question);
    [[nodiscard]] Verdict ask_bodies(CellId cell, const Question& question);
    [[nodiscard]] Verdict react_to(const Answer& answer);

    // footwork.cpp: steps up and down, edges and slides.
    [[nodiscard]] Question foothold(float walker_height) const;
    [[nodiscard]] Question within_reach(Question settle) const;
    [[nodiscard]] Verdict step_up_or_slide(const Vec3& normal);
    [[nodiscard]] bool step_down(const Question& settle);
    [[nodiscard]] bool lower_on_to_something(const Question& settle);
    [[nodiscard]] bool find_rest(const Question& settle);
    [[nodiscard]] bool is_supported(float flat_enough);
    [[nodiscard]] bool fits(int tries);
    [[nodiscard]] std::optional<Verdict> keep_to_the_ground();
    [[nodiscard]] Verdict turn_along_slope(const Vec3& slope);
    [[nodiscard]] Verdict slide_along_edge();
    [[nodiscard]] Verdict slide(const Vec3& normal);

    // barriers.cpp: houses that are closed to the body.
    [[nodiscard]] bool is_kept_out(CellId cell, std::uint32_t house);

    // placement.cpp
    [[nodiscard]] bool fits_at(const Spot& spot);
    [[nodiscard]] bool fits_nearby(const Spot& spot);

    [[nodiscard]] Spot spot() const { return {trial_.foot.center, trial_.cell}; }
    void go_to(const Spot& spot) {
        trial_.foot.center = spot.center;
        trial_.cell = spot.cell;
    }
    [[nodiscard]] Footprint footprint() const { return {trial_.foot.center.head<2>(), width_}; }

    Surroundings& surroundings_;
    const Figure& mover_;
    Encounters& encounters_;
    LandblockId origin_;
    Position reached_;  ///< After the last step that was kept; measured from `origin_`, whatever its cell.
    Trial trial_;
    float width_;  ///< From the foot's centre to the side of either sphere.
    std::optional<Contact> last_contact_;
    Vec3 sliding_normal_ = Vec3::Zero();
    int stuck_ = 0;
    bool lost_velocity_ = false;
    bool reaches_indoors_ = false;      ///< As of the last search for cells.
    std::optional<Vec3> touch_down_;    ///< The normal of what a foot in the air has touched in this step.
    std::optional<Spot> in_the_clear_;  ///< During a step down: where the body touched nothing at all.
    std::optional<Answer> graze_;       ///< Put off until nothing else objects.
};

}  // namespace acdream::physics
