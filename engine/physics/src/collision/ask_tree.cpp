#include "collision/obstacles.hpp"

#include <algorithm>
#include <utility>

namespace acdream::physics {
namespace {

struct Touch {
    const Polygon* polygon = nullptr;  ///< The first that was gone into, or else the last that was touched.
    bool went_in = false;
};

Touch touch(const Tree& tree, const Sphere& sphere, const Vec3& step) {
    Touch found;
    found.went_in = tree.find(sphere, [&](const Polygon& polygon) {
        found.polygon = &polygon;
        return step.dot(polygon.plane().normal) < 0;
    });
    return found;
}

Answer move_against(const PlacedTree& placed, Trial& trial) {
    const auto answer = [&](Verdict verdict, const Touch& at) {
        return Answer{verdict, placed.normal_of(*at.polygon)};
    };
    const Vec3 step = placed.vector_in(trial.step());
    const bool in_the_air = trial.support == Support::air;

    const Touch foot = touch(*placed.tree, placed.sphere_in(trial.foot), step);
    if (in_the_air && foot.polygon != nullptr) {
        return answer(trial.is_missile ? Verdict::bump : Verdict::touch_down, foot);
    }
    if (foot.went_in) return answer(Verdict::step_up, foot);
    if (!trial.has_head()) {
        trial.overlooks_something |= foot.polygon != nullptr;
        return {};
    }

    const Touch head = touch(*placed.tree, placed.sphere_in(trial.head()), step);
    if (head.polygon != nullptr) {
        return answer(in_the_air ? Verdict::bump : head.went_in ? Verdict::slide : Verdict::graze_head, head);
    }
    return foot.polygon != nullptr ? answer(Verdict::graze_foot, foot) : Answer{};
}

/// Draws the foot back along `way` until it rests on the plane of each flat enough polygon that it touches.
Answer rest_on(const PlacedTree& placed, const Vec3& way, float flat_enough, Trial& trial) {
    const Vec3 up = placed.up();
    const Vec3 inner_way = placed.vector_in(way);
    Sphere foot = placed.sphere_in(trial.foot);
    const Polygon* rested_on = nullptr;
    float drawn_back = 0;
    placed.tree->find(foot, [&](const Polygon& polygon) {
        const Plane& plane = polygon.plane();
        const float approach = inner_way.dot(plane.normal);
        if (plane.normal.dot(up) <= flat_enough || std::abs(approach) <= tolerance) return false;
        const float height = plane.distance(foot.center);
        const float share = (approach < 0 ? height - foot.radius : -height - foot.radius) / approach;
        if (trial.spend_to((1 - share) * trial.budget, polygon_overdraft)) {
            foot.center -= inner_way * share;
            drawn_back += share;
            rested_on = &polygon;
        }
        return false;
    });
    if (rested_on == nullptr) return {};
    trial.foot.center -= way * drawn_back;
    trial.contact = {placed.plane_of(*rested_on)};
    trial.perch = {placed, rested_on, foot.radius};
    return {Verdict::moved};
}

bool is_underfoot(const PlacedTree& placed, float flat_enough, const Trial& trial) {
    const Vec3 up = placed.up();
    const Sphere foot = placed.sphere_in(trial.foot);
    return placed.tree->find(foot, [&](const Polygon& polygon) {
        return polygon.plane().normal.dot(up) > flat_enough &&
               polygon.is_under(foot.center, up, foot.radius / 2);
    });
}

bool is_in_the_way(const Tree& tree, const Sphere& sphere, bool hollow) {
    return tree.touches(sphere) || (!hollow && tree.buries(sphere));
}

bool is_in_the_way(const PlacedTree& placed, bool hollow, const Trial& trial) {
    return is_in_the_way(*placed.tree, placed.sphere_in(trial.foot), hollow) ||
           (trial.has_head() && is_in_the_way(*placed.tree, placed.sphere_in(trial.head()), hollow));
}

/// The least move that puts a sphere in front of a polygon that it touches. Deep in a solid it looks further.
std::optional<Vec3> way_out(const Tree& tree, const Sphere& sphere) {
    constexpr int most_widenings = 4;
    std::optional<Vec3> least;
    Sphere searched = sphere;
    for (int widened = 0; !least && widened <= most_widenings; ++widened, searched.radius *= 2) {
        tree.find(searched, [&](const Polygon& polygon) {
            const float push = sphere.radius - polygon.plane().distance(sphere.center);
            if (push > 0 && (!least || squared(push) < least->squaredNorm()))
                least = polygon.plane().normal * push;
            return false;
        });
    }
    return least;
}

Answer push_out_of(const PlacedTree& placed, bool hollow, Trial& trial) {
    constexpr int most_pushes = 20;
    for (int pushes = 0; pushes < most_pushes; ++pushes) {
        if (!is_in_the_way(placed, hollow, trial)) return {pushes == 0 ? Verdict::clear : Verdict::moved};
        const Sphere foot = placed.sphere_in(trial.foot);
        const bool by_the_foot = is_in_the_way(*placed.tree, foot, hollow);
        const auto push = way_out(*placed.tree, by_the_foot ? foot : placed.sphere_in(trial.head()));
        if (!push) break;
        trial.foot.center += placed.vector_out(*push);
    }
    return {Verdict::blocked};
}

}  // namespace

Answer ask(const PlacedTree& tree, const Question& question, Trial& trial) {
    const auto blocked_if = [](bool blocked) { return Answer{blocked ? Verdict::blocked : Verdict::clear}; };
    switch (question.what) {
    case Ask::move: return move_against(tree, trial);
    case Ask::land: return rest_on(tree, trial.step(), question.flat_enough, trial);
    case Ask::settle:
        return rest_on(tree, {0, 0, -question.height * trial.budget}, question.flat_enough, trial);
    case Ask::probe: return blocked_if(is_underfoot(tree, question.flat_enough, trial));
    case Ask::fits: return blocked_if(is_in_the_way(tree, question.hollow, trial));
    case Ask::push_out: return push_out_of(tree, question.hollow, trial);
    }
    std::unreachable();
}

}  // namespace acdream::physics
