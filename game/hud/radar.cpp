#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <acdream/client/targeting.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::hud {
namespace {

ImU32 color_of(client::BlipColor blip) {
    constexpr std::array colors{
        IM_COL32(64, 168, 255, 255), IM_COL32(255, 171, 0, 255),   IM_COL32_WHITE,
        IM_COL32(191, 99, 255, 255), IM_COL32(255, 64, 99, 255),   IM_COL32(255, 168, 191, 255),
        IM_COL32(0, 128, 64, 255),   IM_COL32(255, 255, 128, 255), IM_COL32(0, 255, 255, 255),
        IM_COL32(0, 255, 0, 255)};
    const std::size_t index = static_cast<std::size_t>(blip) - 1;
    return index < colors.size() ? colors[index] : IM_COL32_WHITE;
}

void draw_blip(ImDrawList& canvas, ImVec2 at, client::BlipShape shape, ImU32 tint) {
    using enum client::BlipShape;
    const float half = scaled(7) / 2, left = at.x - half, right = at.x + half, top = at.y - half,
                bottom = at.y + half;
    switch (shape) {
    case plain: return canvas.AddCircleFilled(at, scaled(5) / 2, tint, 8);
    case fellowship_leader:
        return canvas.AddTriangleFilled({at.x, top}, {right, bottom}, {left, bottom}, tint);
    case fellow: return canvas.AddTriangleFilled({left, top}, {right, top}, {at.x, bottom}, tint);
    case allegiance: return canvas.AddRect({left, top}, {right, bottom}, tint, 0, 0, scaled(1));
    case threat:
        canvas.AddLine({left, top}, {right, bottom}, tint, scaled(3) / 2);
        canvas.AddLine({left, bottom}, {right, top}, tint, scaled(3) / 2);
    }
}

/// Maps an offset east and north to the screen, on which the player faces up.
struct RadarDisc {
    ImVec2 middle;
    float radius = 0, heading = 0;

    [[nodiscard]] ImVec2 at(float east, float north) const {
        const float sine = std::sin(heading), cosine = std::cos(heading);
        return {middle.x + radius * (east * cosine - north * sine),
                middle.y - radius * (east * sine + north * cosine)};
    }
};

/// Draws the blips, and returns the object under the mouse, if any.
const Object* draw_blips(const Context& ui, const RadarDisc& disc, const Position& here, float range) {
    constexpr float other_floor = 5;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const Object* pointed = nullptr;
    float nearest = scaled(7);
    for (const auto& [id, object] : ui.state.objects) {
        const auto blip = client::blip_of(ui.state, object);
        if (!blip) continue;
        const Vec3 there = object.position->seen_from(here.cell.block());
        const float east = there.x() - here.frame.origin.x(), north = there.y() - here.frame.origin.y();
        if (!(std::hypot(east, north) < range - 1)) continue;
        const ImVec2 at = disc.at(east / range, north / range);
        const bool level = std::abs(there.z() - here.frame.origin.z()) < other_floor;
        draw_blip(canvas, at, blip->shape,
                  color_of(blip->color) & IM_COL32(255, 255, 255, level ? 255 : 150));
        if (id == ui.state.selection) canvas.AddCircle(at, scaled(6), IM_COL32_WHITE, 12, scaled(1));
        const float away = std::hypot(at.x - ImGui::GetMousePos().x, at.y - ImGui::GetMousePos().y);
        if (away < nearest) {
            nearest = away;
            pointed = &object;
        }
    }
    return pointed;
}

}  // namespace

void Radar::draw(Context& ui) {
    const std::optional<Position> here = ui.state.shown(*ui.state.self());
    if (!here) return;
    const Window window{ui, "radar", layout::radar(), Border::none};
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float side = ImGui::GetContentRegionAvail().x, rim = scaled(15), outer = side / 2 - scaled(2);
    const RadarDisc disc{
        {at.x + side / 2, at.y + side / 2}, outer - rim, radians(heading_of(here->frame.rotation))};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddCircleFilled(disc.middle, outer, color::panel, 48);
    canvas.AddCircleFilled(disc.middle, disc.radius, color::well, 48);
    canvas.AddCircle(disc.middle, outer, color::bronze, 48, scaled(2));
    for (const float part : {1.0F, 0.5F})
        canvas.AddCircle(disc.middle, disc.radius * part, IM_COL32(70, 58, 40, 255), 48, scaled(1));
    const float lettered = 1 + rim * 0.45F / disc.radius;
    for (const auto& [letter, way] :
         {std::pair{"N", ImVec2{0, 1}}, {"E", {1, 0}}, {"S", {0, -1}}, {"W", {-1, 0}}}) {
        const ImVec2 point = disc.at(way.x * lettered, way.y * lettered);
        draw_text({point.x - rim, point.y - rim}, {2 * rim, 2 * rim}, letter,
                  {way.y > 0 ? color::gold : color::faint, 0.5F, Font::small});
    }
    const auto [x, y] = disc.middle;
    canvas.AddTriangleFilled({x, y - scaled(5)}, {x + scaled(3), y + scaled(3)},
                             {x - scaled(3), y + scaled(3)}, color::good);

    const float range = client::radar_range(here->cell) / zoom_;
    const Object* pointed = draw_blips(ui, disc, *here, range);
    const bool clicked = hit_area("dial", {side, side});
    if (ImGui::IsItemHovered())
        zoom_ = std::clamp(zoom_ * std::pow(1.5F, ImGui::GetIO().MouseWheel), 1.0F, 5.0F);
    text_tooltip(ui, pointed != nullptr ? pointed->name
                                        : fmt::format("Range: {:.0f} m. The wheel zooms.", range));
    if (clicked && pointed != nullptr) ui.click(pointed->id);
    if (here->cell.indoors() || !ui.state.player.has(client::Option::show_coordinates)) return;
    const ImVec2 plate{at.x + scaled(24), at.y + side + scaled(1)}, size{side - scaled(48), scaled(19)};
    canvas.AddRectFilled(plate, {plate.x + size.x, plate.y + size.y}, color::panel, scaled(4));
    canvas.AddRect(plate, {plate.x + size.x, plate.y + size.y}, color::bronze, scaled(4), 0, scaled(1));
    draw_text(plate, size, map_coordinates(*here), {color::text, 0.5F, Font::small});
}

}  // namespace acdream::hud
