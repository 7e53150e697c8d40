#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <acdream/world/cells.hpp>
#include <acdream/world/terrain.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::hud {
namespace {

/// Landblocks along a side of the map, at each zoom.
constexpr std::array map_spans{7, 21, 63, map_blocks};
constexpr int max_map_pixels = 512;

/// Lit from the north-west. `x` and `y` count cells from the block's corner.
std::array<std::uint8_t, 4> map_color(const dat::Region& region, const dat::Landblock& block, float x,
                                      float y) {
    const int column = static_cast<int>(x), row = static_cast<int>(y);
    const float east = x - static_cast<float>(column), north = y - static_cast<float>(row);
    std::array<float, 3> sum{};
    float road = 0, rise = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int right = corner & 1, up = corner >> 1;
        const std::size_t point = world::grid_index(column + right, row + up);
        const float weight = (right != 0 ? east : 1 - east) * (up != 0 ? north : 1 - north);
        const dat::TerrainWord word = block.terrain[point];
        const dat::Color ground = word.type() < region.terrain_types.size()
                                      ? region.terrain_types[word.type()].color
                                      : dat::Color{};
        sum = {sum[0] + weight * ground.red, sum[1] + weight * ground.green, sum[2] + weight * ground.blue};
        road += word.road() != 0 ? weight : 0;
        const float towards_east = (right != 0 ? 1.0F : -1.0F) * (up != 0 ? north : 1 - north);
        const float towards_south = (up != 0 ? -1.0F : 1.0F) * (right != 0 ? east : 1 - east);
        rise += region.height_table[block.height_index[point]] * (towards_east + towards_south);
    }
    if (road > 0.48F) sum = {206, 184, 140};
    const float light = std::clamp(1.1F + 0.6F * rise / cell_size, 0.6F, 1.5F);
    const auto shaded = [&](float value) {
        return static_cast<std::uint8_t>(std::min(value * light, 255.0F));
    };
    return {shaded(sum[0]), shaded(sum[1]), shaded(sum[2]), 255};
}

}  // namespace

void MapPanel::paint(Context& ui) {
    constexpr int blocks_in_frame = 4000, pixel_columns_in_frame = 128;
    const auto [west, south, span] = view_;
    if (painted_ == span) return;
    const int pixels = std::min(max_map_pixels / span, 48);  // Along a landblock.
    const int side = pixels * span;
    if (painted_ == 0) image_ = {side, side, Bytes(4 * static_cast<std::size_t>(side * side))};
    const world::Assets& assets = ui.client.assets();
    const int columns = std::min(blocks_in_frame / span, pixel_columns_in_frame / pixels);
    for (const int end = std::min(painted_ + columns, span); painted_ < end; ++painted_) {
        for (int row = 0; row < span; ++row) {
            const auto block = assets.landblock(LandblockId::at(west + painted_, south + row));
            for (int nth = 0; block && nth < pixels * pixels; ++nth) {
                const int x = nth % pixels, y = nth / pixels;
                const auto cells = [&](int pixel) {
                    return (static_cast<float>(pixel) + 0.5F) * block_cells / static_cast<float>(pixels);
                };
                const int at = (side - 1 - row * pixels - y) * side + painted_ * pixels + x;
                std::ranges::copy(map_color(assets.region(), *block, cells(x), cells(y)),
                                  image_.rgba.begin() + 4L * at);
            }
        }
    }
    texture_ = ui.icons.upload(image_);
}

void MapPanel::draw(Context& ui) {
    const std::optional<Position> here = ui.state.self()->position;
    const bool underground =
        !here || (here->cell.indoors() && world::is_dungeon(ui.client.assets(), here->cell.block()));
    if (!underground) last_outdoors_ = here;
    const Window window{ui, "map", layout::left(), WindowId::map,
                        underground ? "Map: underground" : "Map: " + map_coordinates(*here)};
    tabs(std::array{"Near", "Country", "Region", "World"}, zoom_);

    const int span = last_outdoors_ ? map_spans[static_cast<std::size_t>(zoom_)] : map_blocks;
    const LandblockId middle = last_outdoors_ ? last_outdoors_->cell.block() : LandblockId{};
    const auto edge = [&](int block) { return std::clamp(block - span / 2, 0, map_blocks - span); };
    if (const std::array view{edge(middle.x()), edge(middle.y()), span}; std::exchange(view_, view) != view)
        painted_ = 0;
    paint(ui);

    const ImVec2 space = ImGui::GetContentRegionAvail();
    const float side = std::max(std::min(space.x, space.y), 1.0F),
                metres = static_cast<float>(span) * block_size;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::floor((space.x - side) / 2));
    const ImVec2 at = ImGui::GetCursorScreenPos(), end{at.x + side, at.y + side};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(at, end, IM_COL32(22, 36, 52, 255));
    image_item("picture", texture_id(texture_.get()), {side, side});
    canvas.AddRect(at, end, color::bronze, 0, 0, scaled(1));
    const LandblockId corner = LandblockId::at(view_[0], view_[1]);
    if (ImGui::IsItemHovered()) {
        const ImVec2 mouse = ImGui::GetMousePos();
        text_tooltip(ui, map_coordinates(outdoor_position(corner, {{(mouse.x - at.x) / side * metres,
                                                                    (end.y - mouse.y) / side * metres, 0}})));
    }
    if (!last_outdoors_) return;
    const Vec3 place = last_outdoors_->seen_from(corner);
    const float heading = radians(heading_of(last_outdoors_->frame.rotation));
    const auto point = [&](float turn, float length) {
        return ImVec2{at.x + place.x() / metres * side + scaled(length) * std::sin(heading + turn),
                      end.y - place.y() / metres * side - scaled(length) * std::cos(heading + turn)};
    };
    canvas.AddTriangleFilled(point(0, 12), point(2.4F, 9), point(-2.4F, 9), IM_COL32_BLACK);
    canvas.AddTriangleFilled(point(0, 8), point(2.4F, 6), point(-2.4F, 6),
                             underground ? color::faint : IM_COL32_WHITE);
}

}  // namespace acdream::hud
