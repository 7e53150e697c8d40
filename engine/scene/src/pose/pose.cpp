// Highway compiles this file once for each instruction set, by including it again.
// A vector holds one part's point or quaternion in each of its 128-bit blocks.

#include <acdream/scene/pose.hpp>

#include "stage/stage.hpp"

#include <algorithm>
#include <cstddef>

// Arrays of vectors need a fixed size, and SSSE3 would add nothing but time to compile.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pose/pose.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace acdream::scene::detail::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

void blend_frames(const PackedFrame* from, const PackedFrame* to, float fraction, std::span<Frame> pose) {
    for (Frame& frame : pose) {
        const Frame a = unpack(*from++);
        const Frame b = unpack(*to++);
        const float weight = std::copysign(fraction, a.rotation.dot(b.rotation));
        frame.origin = a.origin + (b.origin - a.origin) * fraction;
        frame.rotation.coeffs() =
            (a.rotation.coeffs() * (1 - fraction) + b.rotation.coeffs() * weight).normalized();
    }
}

bool shift_parts(Stage& /*stage*/, const Member& /*member*/) {
    return false;
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;
constexpr Floats floats;
constexpr std::size_t blocks = hn::MaxLanes(floats) / 4;

// Four floats are read from a point, so each must have something after it.
static_assert(sizeof(Frame) == sizeof(PackedFrame) && offsetof(Piece, center) == 0);
static_assert(offsetof(Entry, radius) == offsetof(Entry, center) + sizeof(PackedVec3));

template <std::size_t First = 0, class Tag, class Address>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag tag, const Address& address) {
    if constexpr (hn::MaxLanes(Tag{}) == 4) {
        return hn::LoadU(tag, address(First));
    } else {
        constexpr hn::Half<Tag> half;
        return hn::Combine(tag, load_blocks<First + hn::MaxLanes(half) / 4>(half, address),
                           load_blocks<First>(half, address));
    }
}

template <std::size_t First = 0, class Tag, class Address>
HWY_INLINE void store_blocks(hn::Vec<Tag> vector, Tag tag, const Address& address) {
    if constexpr (hn::MaxLanes(Tag{}) == 4) {
        hn::StoreU(vector, tag, address(First));
    } else {
        constexpr hn::Half<Tag> half;
        store_blocks<First>(hn::LowerHalf(half, vector), half, address);
        store_blocks<First + hn::MaxLanes(half) / 4>(hn::UpperHalf(half, vector), half, address);
    }
}

HWY_INLINE Vector in_each_block(float x, float y, float z, float w) {
    HWY_ALIGN const float lanes[]{x, y, z, w};
    return hn::LoadDup128(floats, lanes);
}

/// In all four lanes.
HWY_INLINE Vector dot(Vector a, Vector b) {
    const Vector products = hn::Mul(a, b);
    const Vector pairs = hn::Add(products, hn::Shuffle2301(products));
    return hn::Add(pairs, hn::Shuffle1032(pairs));
}

/// The sum of the columns, each times one of the first three lanes.
HWY_INLINE Vector transform(const Vector* columns, Vector v, Vector offset) {
    offset = hn::MulAdd(columns[0], hn::Broadcast<0>(v), offset);
    offset = hn::MulAdd(columns[1], hn::Broadcast<1>(v), offset);
    return hn::MulAdd(columns[2], hn::Broadcast<2>(v), offset);
}

/// Quaternions are x, y, z, w. Gives a matrix's columns: multiplying by it is multiplying by `q` on the left.
HWY_INLINE std::array<Vector, 4> product_columns(Vector q) {
    return {hn::Mul(hn::Shuffle0123(q), in_each_block(1, 1, -1, -1)),
            hn::Mul(hn::Shuffle1032(q), in_each_block(-1, 1, 1, -1)),
            hn::Mul(hn::Shuffle2301(q), in_each_block(1, -1, 1, -1)), q};
}

/// Turns the first three lanes of `point`, as q (point q*). The fourth comes out near 0.
HWY_INLINE Vector turn(Vector q, Vector point) {
    const Vector half_turned = transform(product_columns(q).data(), point, hn::Zero(floats));
    const auto columns = product_columns(half_turned);
    return hn::MulSub(half_turned, hn::Broadcast<3>(q), transform(columns.data(), q, hn::Zero(floats)));
}

void blend_frames(const PackedFrame* from, const PackedFrame* to, float fraction, std::span<Frame> pose) {
    const Vector to_weight = hn::Set(floats, fraction);
    const Vector from_weight = hn::Set(floats, 1 - fraction);
    for (std::size_t first = 0; first < pose.size(); first += blocks) {
        // Blocks past the end repeat the last part.
        const auto at = [&](std::size_t block) { return std::min(first + block, pose.size() - 1); };
        const Vector a = load_blocks(floats, [&](std::size_t i) { return &from[at(i)].rotation.w; });
        const Vector b = load_blocks(floats, [&](std::size_t i) { return &to[at(i)].rotation.w; });
        const Vector shorter_way = hn::CopySign(to_weight, dot(a, b));
        const Vector mixed = hn::Shuffle0321(hn::MulAdd(b, shorter_way, hn::Mul(a, from_weight)));
        const Vector rotation = hn::Div(mixed, hn::Sqrt(dot(mixed, mixed)));

        const Vector start = load_blocks(floats, [&](std::size_t i) { return &from[at(i)].origin.x; });
        const Vector end = load_blocks(floats, [&](std::size_t i) { return &to[at(i)].origin.x; });
        const Vector origin = hn::MulAdd(hn::Sub(end, start), to_weight, start);
        // The rotation is second, to overwrite the origin's fourth lane.
        store_blocks(origin, floats, [&](std::size_t i) { return pose[at(i)].origin.data(); });
        store_blocks(rotation, floats, [&](std::size_t i) { return pose[at(i)].rotation.coeffs().data(); });
    }
}

/// Moves the parts and entries of a member of one group. False if that left any nowhere.
bool shift_parts(Stage& stage, const Member& member) {
    const Frame& frame = member.position.frame;
    const Vector scale = hn::Set(floats, member.total_scale());
    const Vector offset = in_each_block(frame.origin.x(), frame.origin.y(), frame.origin.z(), 0);
    const Vector facing = load_blocks(floats, [&](std::size_t) { return frame.rotation.coeffs().data(); });
    const auto turns = product_columns(facing);
    const std::array<Vector, 3> axes{hn::Mul(turn(facing, in_each_block(1, 0, 0, 0)), scale),
                                     hn::Mul(turn(facing, in_each_block(0, 1, 0, 0)), scale),
                                     hn::Mul(turn(facing, in_each_block(0, 0, 1, 0)), scale)};
    const auto xyz = hn::Gt(in_each_block(1, 1, 1, 0), hn::Zero(floats));

    Group& group = stage.groups[member.residences.front().group];
    Entry* const entries = &group.entries[member.residences.front().first_entry];
    Part* const parts = stage.retained.parts.data();
    const Frame* const pose = member.pose.data();
    const std::span pieces{member.pieces.data(), member.pieces.size()};

    Vector low = hn::Set(floats, infinity);
    Vector high = hn::Neg(low);
    Vector squares = hn::Zero(floats);
    for (std::size_t first = 0; first < pieces.size(); first += blocks) {
        const auto at = [&](std::size_t block) { return std::min(first + block, pieces.size() - 1); };
        const auto local = [&](std::size_t i) -> const Frame& { return pose[pieces[at(i)].model_part]; };
        const auto part_rotation = [&](std::size_t i) { return parts[pieces[at(i)].part].rotation.data(); };
        const auto part_origin = [&](std::size_t i) { return &parts[pieces[at(i)].part].origin.x; };
        const auto sphere = [&](std::size_t i) { return &entries[at(i)].center.x; };

        const Vector q =
            load_blocks(floats, [&](std::size_t i) { return local(i).rotation.coeffs().data(); });
        const Vector p = load_blocks(floats, [&](std::size_t i) { return local(i).origin.data(); });
        const Vector middle = load_blocks(floats, [&](std::size_t i) { return &pieces[at(i)].center.x; });
        const Vector old_origin = load_blocks(floats, part_origin);
        const Vector old_sphere = load_blocks(floats, sphere);

        const Vector rotation = transform(turns.data(), q, hn::Mul(facing, hn::Broadcast<3>(q)));
        const Vector origin = transform(axes.data(), p, offset);
        const Vector center = hn::MulAdd(turn(rotation, middle), scale, origin);
        store_blocks(rotation, floats, part_rotation);
        store_blocks(hn::IfThenElse(xyz, origin, old_origin), floats, part_origin);
        store_blocks(hn::IfThenElse(xyz, center, old_sphere), floats, sphere);

        const Vector radius = hn::Broadcast<3>(old_sphere);
        low = hn::Min(low, hn::Sub(center, radius));
        high = hn::Max(high, hn::Add(center, radius));
        squares = hn::MulAdd(center, center, squares);
    }
    if (!hn::AllTrue(floats, hn::IsFinite(squares))) return false;

    std::array<Vec4, blocks> lows;
    std::array<Vec4, blocks> highs;
    hn::StoreU(low, floats, lows.front().data());
    hn::StoreU(high, floats, highs.front().data());
    for (const Vec4& corner : lows) group.low = group.low.cwiseMin(corner.head<3>());
    for (const Vec4& corner : highs) group.high = group.high.cwiseMax(corner.head<3>());

    const std::uint64_t revision = ++stage.retained.revision;
    std::uint64_t* const pages = stage.retained.page_revisions.data();
    for (const Piece& piece : pieces) pages[piece.part / Retained::parts_per_page] = revision;
    return true;
}

#endif

}  // namespace
}  // namespace acdream::scene::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace acdream::scene {
namespace detail {

HWY_EXPORT(blend_frames);
HWY_EXPORT(shift_parts);

void Stage::shift(Member& member) {
    const bool usual =
        !member.pose.empty() && !member.pieces.empty() && member.residences.size() == 1 && member.finite;
    if (!usual || !HWY_DYNAMIC_DISPATCH(shift_parts)(*this, member)) place(member);
}

static void blend(Member& member, const world::PoseBlend& between) {
    const auto& from = between.from->parts;
    const auto& to = between.to->parts;
    const std::size_t count = std::min({from.size(), to.size(), member.model->parts.size()});
    const float fraction = between.fraction > 0 ? std::min(between.fraction, 1.0F) : 0;
    HWY_DYNAMIC_DISPATCH(blend_frames)(from.data(), to.data(), fraction, member.posed().first(count));
}

}  // namespace detail

void show_pose(Scene& scene, Instance instance, const world::PoseBlend& pose) {
    detail::Stage& stage = detail::Stage::of(scene);
    detail::Member* member = stage.find(instance);
    if (member == nullptr || pose.from == nullptr || pose.to == nullptr) return;
    detail::blend(*member, pose);
    stage.shift(*member);
}

}  // namespace acdream::scene
#endif
