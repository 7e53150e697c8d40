#pragma once

#include "collision/figure.hpp"

#include <cstdint>
#include <optional>

// A body tries a place by putting a question to each obstacle there. All is measured from the corner of
// the landblock that the sweep began in.

namespace acdream::physics {

enum class Ask : std::uint8_t {
    move,      ///< Has this step run into you?
    land,      ///< A foot in the air has touched something: can it rest on you, further back along the step?
    settle,    ///< Can the foot rest on you, further up?
    probe,     ///< Is there anything of you under the foot?
    fits,      ///< Is the body clear of you?
    push_out,  ///< Where would a newly placed body be clear of you?
};

struct Question {
    Ask what = Ask::move;
    float flat_enough = landable_z;  ///< The least z of a normal to rest on.
    float height = 0;                ///< For `settle`: the lift that would spend a whole budget.
    bool hollow = false;             ///< Only polygons are solid, and not the space behind them.
};

enum class Verdict : std::uint8_t {
    clear,
    blocked,  ///< Give this place up.
    moved,    ///< The trial has been moved: ask again.
    // Only in answer to `move`, each with a normal. The sweep turns them into one of the three above.
    step_up,
    slide,
    touch_down,
    bump,
    graze_foot,
    graze_head,
};

struct Answer {
    Verdict verdict = Verdict::clear;
    Vec3 normal = Vec3::Zero();
};

/// What a foot rests on.
struct Contact {
    Plane plane;
    bool is_soft = false;  ///< Water, a cylinder or a sphere: a foot that cuts the plane is not lifted out.
};

[[nodiscard]] inline Support support_of(const std::optional<Contact>& contact) {
    if (!contact) return Support::air;
    return contact->plane.normal.z() >= walkable_z ? Support::walkable : Support::steep;
}

/// The polygon that a foot was last set on, whose edges it may slide along.
struct Perch {
    PlacedTree tree;
    const Polygon* polygon = nullptr;
    float margin = 0;  ///< How far beyond its outline the foot's centre may be.
};

/// Where a step might end, and what has been learnt there.
struct Trial {
    Vec3 from = Vec3::Zero();  ///< The foot's centre before the step.
    Sphere foot;
    Vec3 to_head = Vec3::Zero();
    float head_radius = 0;  ///< 0 with no head.
    float step_up = 0;
    CellId cell;
    Support support = Support::air;  ///< Before the step.
    bool is_missile = false;

    /// Something that it touches has let it pass in this sweep.
    bool overlooks_something = false;
    /// The share of a lift or a retreat that is left. It may be overdrawn a little.
    float budget = 1;
    std::optional<Contact> contact;
    std::optional<Perch> perch;
    std::optional<Vec3> normal;  ///< Of what was last run into. It lasts the whole sweep.

    [[nodiscard]] static Trial at(const Build& build, const Position& position) {
        Trial trial;  // With braces, GCC would clear the optionals' storage too.
        trial.step_up = build.step_up;
        trial.cell = position.cell;
        trial.stand(build, position.frame);
        return trial;
    }
    void stand(const Build& build, const Frame& frame) {
        from = frame.origin + turned(frame.rotation, build.foot.center);
        foot = {from, build.foot.radius};
        if (!build.head) return;
        to_head = turned(frame.rotation, build.head->center - build.foot.center);
        head_radius = build.head->radius;
    }

    [[nodiscard]] bool has_head() const { return head_radius > 0; }
    [[nodiscard]] Sphere head() const { return {foot.center + to_head, head_radius}; }
    [[nodiscard]] Vec3 step() const { return foot.center - from; }

    /// Takes the budget down to `left`, unless that is no lower or is below `overdraft`.
    [[nodiscard]] bool spend_to(float left, float overdraft) {
        if (!(left < budget && left >= -overdraft)) return false;
        budget = left;
        return true;
    }
};

/// How far the budget may be overdrawn. This is why a human climbs 0.9 m on to a box, though its step is 0.6.
inline constexpr float polygon_overdraft = 0.5F;
inline constexpr float usual_overdraft = 0.1F;

}  // namespace acdream::physics
