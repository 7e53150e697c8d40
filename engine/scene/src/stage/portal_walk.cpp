#include "stage/portal_walk.hpp"

#include <acdream/world/detail/enclosure.hpp>

namespace acdream::scene::detail {
namespace {

/// An eye nearer than this to a portal's plane, in metres, is treated as if it stood that far before it.
constexpr float least_gap = 0.01F;
/// After this many, a room's window becomes the whole picture; so loops of portals end.
constexpr int max_widenings = 16;

/// A portal as the eye sees it from one side.
class Opening {
public:
    /// `side` is 1 from the portal's own cell, and -1 from beyond.
    Opening(const world::Portal& portal, const Vec3& block_corner, float side) : corners_{portal.corners} {
        const float gap = side * portal.plane.distance(-block_corner);
        faces_eye_ = gap > -least_gap && corners_.size() >= 3;
        shift_ = block_corner - portal.plane.normal * (side * std::max(least_gap - gap, 0.0F));
    }

    [[nodiscard]] Window window(const Lens& lens, const Window& through) const {
        constexpr float least_depth = least_gap / 100;
        if (!faces_eye_) return {};
        Window covered{infinity, -infinity, infinity, -infinity};
        const auto cover = [&](const Vec4& clip) {
            const float x = clip.x() / clip.w();
            const float y = clip.y() / clip.w();
            covered = covered.joined({x, x, y, y});
        };
        const auto to_clip = [&](const Vec3& corner) -> Vec4 {
            return lens.to_clip * (corner + shift_).homogeneous();
        };
        Vec4 last = to_clip(corners_.back());
        for (const Vec3& corner : corners_) {
            const Vec4 next = to_clip(corner);
            if ((last.w() > least_depth) != (next.w() > least_depth)) {
                Vec4 crossing = last + (next - last) * ((least_depth - last.w()) / (next.w() - last.w()));
                crossing.w() = least_depth;
                cover(crossing);
            }
            if (next.w() > least_depth) cover(next);
            last = next;
        }
        return covered.within(through);
    }

    void add_triangles(std::vector<PackedVec3>& triangles) const {
        for (std::size_t i = 1; i + 1 < corners_.size(); ++i) {
            for (const std::size_t corner : {std::size_t{0}, i, i + 1})
                triangles.push_back(pack(Vec3{corners_[corner] + shift_}));
        }
    }

private:
    std::span<const Vec3> corners_;
    Vec3 shift_;
    bool faces_eye_;
};

/// Whether the building's shell is drawn at a level of detail that has lost its doorways. Retail then draws
/// none of its cells.
bool is_closed(const Stage& stage, const world::Building& building, const Lens& lens) {
    const auto found = stage.shells.find(building.land_cell.value);
    const Member* shell = found != stage.shells.end() ? stage.find(found->second) : nullptr;
    if (shell == nullptr || shell->model->id != building.model) return false;

    const auto has_doorways = [](const Level& level) { return level.mesh && level.mesh->has_doorways; };
    const Residence& residence = shell->residences.front();
    const Group& group = stage.groups[residence.group];
    bool closed = false;
    for (const Entry& entry : std::span{group.entries}.subspan(residence.first_entry, shell->pieces.size())) {
        const std::vector<Level>& levels = stage.shapes[entry.shape].shape->levels;
        if (!has_doorways(levels.front())) continue;
        const Vec3 center = lens.corner_of(group.cell.block()) + unpack(entry.center);
        const std::size_t level =
            stage.limits[entry.shape].level_at(center.squaredNorm() * entry.distance_scale);
        if (has_doorways(levels[std::min(level, levels.size() - 1)])) return false;
        closed = true;
    }
    return closed;
}

}  // namespace

const world::Cell* PortalWalk::find_room(const world::Interior& interior, CellId hint, const Vec3& point) {
    const bool may_be_outdoors = !hint.indoors() && !interior.is_dungeon;
    const auto holds = [&](const world::Cell* cell) {
        return world::detail::holds(cell, point, may_be_outdoors);
    };
    for (const CellId likely : {hint, last_room_}) {
        const world::Cell* cell = interior.find(likely);
        if (cell == nullptr) continue;
        if (holds(cell)) return cell;
        for (const world::Portal& portal : cell->portals) {
            if (holds(interior.find(portal.leads_to))) return interior.find(portal.leads_to);
        }
    }
    const auto found =
        std::ranges::find_if(interior.cells, [&](const world::Cell& cell) { return holds(&cell); });
    return found == interior.cells.end() ? nullptr : &*found;
}

void PortalWalk::reach(const world::Interior& interior, const world::Cell& cell, const Window& window) {
    const auto [found, is_new] =
        visit_of_.try_emplace(cell.id.value, static_cast<std::uint32_t>(visits_.size()));
    if (is_new) visits_.push_back({&interior, &cell, window});
    Visit& visit = visits_[found->second];
    if (!is_new) {
        if (visit.window.joined(window) == visit.window) return;
        visit.window = ++visit.widenings < max_widenings ? visit.window.joined(window) : Window::whole();
    }
    waiting_.push_back(found->second);
}

void PortalWalk::spread(const Lens& lens) {
    // By index, because `reach` appends.
    for (std::size_t next = 0; next != waiting_.size();) {
        const Visit visit = visits_[waiting_[next++]];
        const Vec3 corner = lens.corner_of(visit.interior->block);
        for (const world::Portal& portal : visit.cell->portals) {
            const world::Cell* beyond = visit.interior->find(portal.leads_to);
            if (beyond == nullptr) continue;
            const Window window = Opening{portal, corner, 1}.window(lens, visit.window);
            if (!window.empty()) reach(*visit.interior, *beyond, window);
        }
    }
    waiting_.clear();
}

void PortalWalk::find_exits(const Lens& lens, DrawList& list) {
    for (const Visit& visit : visits_) {
        for (const world::Portal& portal : visit.cell->portals) {
            if (!portal.is_exit()) continue;
            const Opening exit{portal, lens.corner_of(visit.interior->block), 1};
            const Window window = exit.window(lens, visit.window);
            if (window.empty()) continue;
            outdoors_ = outdoors_.joined(window);
            exit.add_triangles(list.exits);
        }
    }
}

void PortalWalk::enter_buildings(const Stage& stage, const world::Interior& interior, const Lens& lens,
                                 DrawList& list) {
    const Vec3 corner = lens.corner_of(interior.block);
    for (const world::Building& building : interior.buildings) {
        if (is_closed(stage, building, lens)) continue;
        for (const CellId entry : building.entries) {
            const world::Cell* cell = interior.find(entry);
            if (cell == nullptr) continue;
            for (const world::Portal& portal : cell->portals) {
                // An eye that is indoors and in an exit's plane is not looking in through it.
                if (!portal.is_exit() || (has_root_ && portal.plane.distance(-corner) > -least_gap)) continue;
                const Opening entrance{portal, corner, -1};
                const Window window = entrance.window(lens, outdoors_);
                if (window.empty()) continue;
                reach(interior, *cell, window);
                entrance.add_triangles(list.entrances);
            }
        }
    }
}

void PortalWalk::walk(const Stage& stage, const View& view, const Lens& lens, DrawList& list) {
    visits_.clear();
    visit_of_.clear();
    outdoors_ = {};

    const world::Interior* home = stage.interior_of(lens.block);
    const bool in_dungeon = view.eye.cell.indoors() && home != nullptr && home->is_dungeon;
    const world::Cell* room = nullptr;
    if (in_dungeon) {
        room = find_room(*home, view.eye.cell, lens.eye);
    } else {
        for (const auto& interior : stage.interiors) {
            if (interior->is_dungeon) continue;
            // A building may reach over its landblock's border, but not far.
            const Vec3 point = -lens.corner_of(interior->block);
            const bool named = view.eye.cell.indoors() && interior->block == lens.block;
            if (!named && (point.head<2>().array() - block_size / 2).abs().maxCoeff() > block_size) continue;
            room = find_room(*interior, view.eye.cell, point);
            home = interior.get();
            if (room != nullptr) break;
        }
    }
    has_root_ = room != nullptr && !lens.plan;

    if (has_root_) {
        last_room_ = room->id;
        reach(*home, *room, Window::whole());
        spread(lens);
        find_exits(lens, list);
    } else if (in_dungeon) {
        for (const world::Cell& cell : home->cells) {
            if (cell.structure) visits_.push_back({home, &cell, Window::whole()});
        }
    } else {
        outdoors_ = Window::whole();
    }

    list.inside = has_root_ || in_dungeon;
    list.sees_outdoors = !outdoors_.empty();
    list.sunless = has_root_ && (room->record->flags & dat::EnvCell::seen_outside) == 0;
    if (list.sees_outdoors && !lens.plan) {
        for (const auto& interior : stage.interiors) enter_buildings(stage, *interior, lens, list);
        spread(lens);
    }
    list.rooms = visits_.size();
}

}  // namespace acdream::scene::detail
