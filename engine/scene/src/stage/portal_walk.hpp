#pragma once

#include "stage/frustum.hpp"
#include "stage/stage.hpp"

namespace acdream::scene::detail {

/// Finds the rooms that a view sees, and the window through which it sees each.
class PortalWalk {
public:
    struct Visit {
        const world::Interior* interior = nullptr;
        const world::Cell* cell = nullptr;
        Window window;
        int widenings = 0;
    };

    /// Fills in the list's doorways, and what it says of being inside.
    void walk(const Stage& stage, const View& view, const Lens& lens, DrawList& list);

    [[nodiscard]] std::span<const Visit> visits() const { return visits_; }
    /// The room that holds the eye, if any.
    [[nodiscard]] const Visit* root() const { return has_root_ ? visits_.data() : nullptr; }
    [[nodiscard]] const Window& outdoors() const { return outdoors_; }

private:
    const world::Cell* find_room(const world::Interior& interior, CellId hint, const Vec3& point);
    void reach(const world::Interior& interior, const world::Cell& cell, const Window& window);
    void spread(const Lens& lens);
    void find_exits(const Lens& lens, DrawList& list);
    void enter_buildings(const Stage& stage, const world::Interior& interior, const Lens& lens,
                         DrawList& list);

    std::vector<Visit> visits_;
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> visit_of_;
    std::vector<std::uint32_t> waiting_;
    Window outdoors_;
    bool has_root_ = false;
    CellId last_room_;
};

}  // namespace acdream::scene::detail
