#pragma once

#include "stage/position_validator.hpp"
#include "stage/slots.hpp"

#include <acdream/scene/detail/draw_list.hpp>
#include <acdream/world/cells.hpp>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <limits>

// A Scene's insides. Parts are listed by place, so that a frame skips whole landblocks and rooms.

namespace acdream::scene::detail {

inline constexpr std::uint32_t no_slot = 0xFFFFFFFF;
inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// What culling needs of a part.
struct Entry {
    static constexpr std::uint32_t hidden = 0x1;
    static constexpr std::uint32_t fading = 0x2;
    static constexpr std::uint32_t shared = 0x4;  ///< It is in other groups too.
    static constexpr std::uint32_t lit = 0x8;     ///< By point lights.

    PackedVec3 center;  ///< From the corner of its group's landblock.
    float radius = 0;
    float distance_scale = 1;  ///< For squared distances: a larger thing keeps its detail for longer.
    std::uint32_t shape = 0;
    std::uint32_t part = no_slot;  ///< `no_slot` once it is removed.
    std::uint32_t flags = hidden;
};

/// The parts in one indoor cell, or outdoors in one landblock. An instance's entries are consecutive.
struct Group {
    CellId cell;  ///< Outdoors its low half is 0.
    std::vector<Entry> entries;
    std::size_t removed = 0;
    std::size_t members = 0;
    std::size_t special = 0;              ///< Entries with any flag set.
    Vec3 low = Vec3::Constant(infinity);  ///< Around all entries; it shrinks only when they are compacted.
    Vec3 high = Vec3::Constant(-infinity);
    std::vector<std::uint32_t> lamps;  ///< Instances with lights whose own cell this is.
    std::uint32_t outdoor_index = no_slot;
    std::uint64_t revision = 0;

    void include(const Entry& entry);
    void set(std::size_t at, const Entry& entry);
};

struct Residence {
    std::uint32_t group = 0;
    std::uint32_t first_entry = 0;
};

/// One of an instance's parts that has a shape.
struct Piece {
    PackedVec3 center;  ///< Its shape's sphere, times the part's scale.
    float radius = 0;
    std::uint32_t model_part = 0;
    std::uint32_t part = 0;   ///< Into Retained::parts.
    std::uint32_t shape = 0;  ///< Into Stage::shapes.
};

struct Member {
    std::uint32_t generation = 1;
    Role role = Role::object;
    bool moved = false;
    bool shining = true;
    bool finite = true;  ///< If not, `place` has hidden a part for being nowhere.
    float scale = 1;
    std::shared_ptr<const Model> model;  ///< Null while the slot is free.
    Position position;
    boost::container::small_vector<Piece, 1> pieces;
    boost::container::small_vector<Residence, 1> residences;  ///< Its own cell's first.
    std::vector<Frame> pose;                                  ///< By model part; empty at rest.
    std::vector<Finish> finishes;                             ///< By model part; empty if untouched.

    [[nodiscard]] bool in_sky() const { return role == Role::sky || role == Role::weather; }
    [[nodiscard]] float total_scale() const { return scale * model->scale; }
    /// Its pose, to be changed.
    [[nodiscard]] std::span<Frame> posed();
    /// Measured from the corner of its landblock.
    [[nodiscard]] Frame frame_of(std::size_t model_part) const;
};

/// Squared distances at which a shape gives up each level. The last is infinite.
struct alignas(32) LevelLimits {
    std::array<float, Shape::max_levels> squared{};

    /// The level at a squared distance, which is already scaled.
    [[nodiscard]] std::uint32_t level_at(float distance) const {
        const auto passed = [&](std::size_t index) { return distance >= squared[index] ? 1U : 0U; };
        std::uint32_t level = passed(0) + passed(1) + passed(2);
        // Few shapes have more than four levels.
        if (passed(3) != 0) level = 4 + passed(4) + passed(5) + passed(6);
        return level;
    }
};

struct ShapeUse {
    const Shape* shape = nullptr;  ///< Kept alive by the models of its users.
    std::uint32_t users = 0;
    std::uint32_t blended_levels = 0;  ///< A bit for each level that has a blended surface.
};

/// What culling needs of a landblock.
struct TerrainBounds {
    LandblockId block;
    bool present = false;
    float lowest = 0;
    float highest = 0;
};

/// All of a Stage that is small, so that a snapshot copies it whole.
struct Indexes {
    std::vector<std::uint64_t> member_revisions;  ///< By page.
    FreeSlots free_members;
    FreeSlots free_parts;
    std::vector<std::uint32_t> sky;  ///< Members, in order.

    std::vector<ShapeUse> shapes;
    std::vector<LevelLimits> limits;
    FreeSlots free_shapes;
    boost::unordered_flat_map<const Shape*, std::uint32_t> shape_slots;

    FreeSlots free_groups;
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> group_slots;
    std::vector<std::uint32_t> outdoor_groups;

    std::vector<TerrainBounds> terrain_bounds;
    FreeSlots free_terrain;
    boost::unordered_flat_map<std::uint16_t, std::uint32_t> terrain_slots;
    std::vector<std::shared_ptr<const world::Interior>> interiors;
    /// The members that are buildings' shells, by the land cell that each was added in.
    boost::unordered_flat_map<std::uint32_t, Instance> shells;
};

struct Stage : Indexes {
    static constexpr std::size_t members_per_page = 8;

    [[nodiscard]] static const Stage& of(const Scene& scene) { return *scene.stage_; }
    [[nodiscard]] static Stage& of(Scene& scene) { return *scene.stage_; }

    [[nodiscard]] const Member* find(Instance instance) const;
    /// The same, and it counts as changed.
    [[nodiscard]] Member* edit(Instance instance);
    Member& edit_member(std::uint32_t index) {
        member_revisions[index / members_per_page] = ++retained.revision;
        return members[index];
    }
    Group& edit_group(std::uint32_t slot) {
        groups[slot].revision = ++retained.revision;
        return groups[slot];
    }
    [[nodiscard]] const Group* group_of(CellId cell) const;
    [[nodiscard]] const world::Interior* interior_of(LandblockId block) const;

    /// Gives a member the pieces of its model, or takes them back. It must be in no group.
    void dress(std::uint32_t index);
    void undress(Member& member);
    /// Puts a member into the groups of these cells, or takes it out of all.
    void enter(std::uint32_t index, std::span<const CellId> cells);
    void leave(std::uint32_t index);
    /// Writes a member's parts and entries anew.
    void place(Member& member);
    /// The same, but quicker, when only its pose or its frame within its groups has changed.
    void shift(Member& member);
    void apply_finishes(const Member& member);
    /// Gives the validator its Assets, and checks the cells of the instances that came before them.
    void validate_with(const world::Assets& assets);

    Retained retained;
    std::vector<Member> members;
    std::vector<std::uint32_t> owners;  ///< The member that has each part.
    std::vector<Group> groups;
    PositionValidator validator;

private:
    Part& edit(std::uint32_t part);
    std::uint32_t use(const Shape& shape);
    std::uint32_t open_group(CellId cell);
    void close_group(std::uint32_t slot);
    void compact(std::uint32_t slot);
};

/// The id of the group that holds what is in a cell.
[[nodiscard]] inline CellId group_id(CellId cell) {
    return cell.indoors() ? cell : CellId::in(cell.block(), 0);
}

}  // namespace acdream::scene::detail
