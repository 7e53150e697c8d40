#include "collision/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::physics {
namespace {

constexpr int tries_for_a_step = 3;

Quat blend(const Quat& from, const Quat& to, float share) {
    if (share >= 1) return to;
    const float towards = from.dot(to) < 0 ? -share : share;
    return Quat{from.coeffs() * (1 - share) + to.coeffs() * towards}.normalized();
}

}  // namespace

Sweep::Sweep(Surroundings& surroundings, const Figure& mover, const Position& start, Encounters& encounters)
    : surroundings_{surroundings}, mover_{mover}, encounters_{encounters}, origin_{start.cell.block()},
      reached_{start}, trial_{Trial::at(mover.build(), start)} {
    const Build& build = mover.build();
    trial_.is_missile = mover.traits.missile;
    width_ = build.foot.radius + trial_.to_head.head<2>().lpNorm<1>();
    if (build.head) width_ += std::max(build.head->radius - build.foot.radius, 0.0F);
}

bool Sweep::travel(const Footing& footing, const Vec3& velocity, const Vec3& way, const Quat& rotation) {
    last_contact_ = footing.contact;
    if (footing.contact && velocity.dot(footing.contact->plane.normal) <= tolerance) {
        trial_.contact = footing.contact;
        trial_.support = footing.support;
    }
    sliding_normal_ = footing.sliding_normal;
    stuck_ = footing.stuck;

    const float radii = way.norm() / trial_.foot.radius;
    if (!(radii <= most_steps)) return false;
    const int steps = radii > 1 ? static_cast<int>(std::ceil(radii)) : 1;
    const float share = 1 / static_cast<float>(steps);
    if (mover_.build().turns_freely) accept(rotation);
    const Quat first_rotation = reached_.frame.rotation;

    for (int step = 1; step <= steps; ++step) {
        const Vec3 stride = bend(way * share);
        if (stride.squaredNorm() < squared(tolerance)) return step > 1;
        rise_out_of_contact();
        trial_.contact.reset();
        sliding_normal_ = Vec3::Zero();
        trial_.foot.center += stride;
        // Mending a step keeps it within about twice its length.
        look_around(2 * stride.head<2>().lpNorm<1>());

        if (try_step() == Verdict::clear) {
            const bool progressed = !is_negligible(trial_.step()) || trial_.cell != reached_.cell;
            accept(blend(first_rotation, rotation, step == steps ? 1 : share * static_cast<float>(step)));
            take_stock(progressed);
        } else {
            take_stock(undo());
        }
        if (stuck_ > 0 || (trial_.normal && trial_.is_missile)) break;
    }
    return true;
}

/// Turns a stride along the wall that the body is sliding on, and along the ground.
Vec3 Sweep::bend(const Vec3& stride) {
    const float into_wall = stride.dot(sliding_normal_);
    const bool is_sliding = into_wall < 0;
    if (!is_sliding) sliding_normal_ = Vec3::Zero();
    if (!trial_.contact) return is_sliding ? stride - sliding_normal_ * into_wall : stride;

    const Vec3& ground = trial_.contact->plane.normal;
    if (is_sliding) {
        const Vec3 crease = direction_of(ground.cross(sliding_normal_)).value_or(Vec3::Zero());
        return crease * crease.dot(stride);
    }
    // Uphill the stride is projected, and so shortened. Downhill it keeps its length on the map.
    const float out_of_ground = stride.dot(ground);
    if (out_of_ground <= 0) return stride - ground * out_of_ground;
    if (std::abs(ground.z()) <= tolerance) return stride;
    return {stride.x(), stride.y(), -stride.head<2>().dot(ground.head<2>()) / ground.z()};
}

void Sweep::rise_out_of_contact() {
    if (!trial_.contact || trial_.contact->is_soft) return;
    const Plane& plane = trial_.contact->plane;
    const float cut = trial_.foot.radius - plane.distance(trial_.foot.center);
    if (cut <= tolerance) return;
    const float lift = cut / plane.normal.z();
    if (std::abs(lift) < trial_.foot.radius) trial_.foot.center.z() += lift;
}

/// Asks everything about the step. Once nothing objects, there may still be a landing to check, a graze to
/// deal with, or ground to find.
Verdict Sweep::try_step() {
    Verdict verdict = Verdict::blocked;
    for (int tried = 0; tried < tries_for_a_step; ++tried) {
        verdict = ask_around({.what = Ask::move}, tries_for_a_step);
        const auto graze = std::exchange(graze_, std::nullopt);
        if (verdict == Verdict::blocked) break;
        if (verdict == Verdict::moved) continue;

        if (touch_down_) return finish_landing(tries_for_a_step);
        if (graze) {
            // It has brushed the back or the rim of a polygon, so the way out is against the normal.
            verdict = graze->verdict == Verdict::graze_foot ? step_up_or_slide(-graze->normal)
                                                            : slide(-graze->normal);
            continue;
        }
        if (trial_.contact || trial_.support == Support::air || trial_.is_missile) break;
        const auto settled = keep_to_the_ground();
        if (settled) return *settled;
        verdict = Verdict::moved;
    }
    return verdict;
}

Verdict Sweep::finish_landing(int tries) {
    const Vec3 touched = *std::exchange(touch_down_, std::nullopt);
    const bool has_landed = trial_.contact && fits(tries);
    trial_.perch.reset();
    if (has_landed) return Verdict::clear;

    trial_.contact.reset();
    if (last_contact_) {
        last_contact_.reset();
        lost_velocity_ = true;
    } else {
        trial_.normal = touched;
    }
    return Verdict::blocked;
}

void Sweep::accept(const Quat& rotation) {
    reached_.cell = trial_.cell;
    reached_.frame.origin += trial_.step();
    trial_.from = trial_.foot.center;
    if (rotation.coeffs() == reached_.frame.rotation.coeffs()) return;
    reached_.frame.rotation = rotation;
    trial_.stand(mover_.build(), reached_.frame);
}

/// True if the body is back on walkable ground, where going nowhere is not being stuck.
bool Sweep::undo() {
    go_to({trial_.from, reached_.cell});
    touch_down_.reset();
    trial_.perch.reset();
    if (!trial_.normal) trial_.normal = Vec3::UnitZ();
    if (!last_contact_) return false;
    lost_velocity_ = true;
    if (std::abs(last_contact_->plane.distance(trial_.from)) >= trial_.foot.radius + tolerance) return false;
    trial_.contact = last_contact_;
    return trial_.support == Support::walkable;
}

/// What this step has found becomes what the next one starts from.
void Sweep::take_stock(bool progressed) {
    if (trial_.normal) sliding_normal_ = direction_of(flattened(*trial_.normal)).value_or(Vec3::Zero());
    if (mover_.traits.gravity) stuck_ = progressed ? 0 : std::min(stuck_ + 1, wedged);
    if (stuck_ == wedged) {
        trial_.contact = {Plane{Vec3::UnitZ(), trial_.foot.radius - trial_.foot.center.z()}};
        if (trial_.support == Support::air) trial_.normal = Vec3::UnitZ();
    }
    last_contact_ = trial_.contact;
    trial_.support = support_of(trial_.contact);
}

Position Sweep::position() const {
    const auto& [cell, frame] = reached_;
    return {cell, {frame.origin + block_offset(cell.block(), origin_), frame.rotation}};
}

Footing Sweep::footing() const {
    Footing footing{support_of(trial_.contact), trial_.contact, sliding_normal_, stuck_};
    if (footing.contact) {
        footing.contact->plane = footing.contact->plane.moved(block_offset(reached_.cell.block(), origin_));
    }
    return footing;
}

}  // namespace acdream::physics
