#include "plugin_ui.hpp"
#include "ui/theme.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::overlay {
namespace {

/// Metres ahead of the eye, short of which nothing is marked.
constexpr float nearest_mark = 0.1F;
constexpr ImU32 shadow = IM_COL32(0, 0, 0, 200);

/// In the eye's frame. Empty if it is nowhere.
std::optional<Vec3> seen_by(const scene::View& view, const acdream_position* place) {
    constexpr float farthest = 1e6F;
    if (place == nullptr || place->cell == 0) return std::nullopt;
    const Vec3 seen =
        view.eye.frame.to_inner(block_offset(view.eye.cell.block(), CellId{place->cell}.block()) +
                                Vec3{place->x, place->y, place->z});
    return seen.norm() < farthest ? std::optional{seen} : std::nullopt;
}

/// `seen` is ahead of the eye.
ImVec2 on_screen(const scene::View& view, const Vec3& seen) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float scale = screen.y / 2 / std::tan(radians(view.field_of_view) / 2) / seen.y();
    return {screen.x / 2 + seen.x() * scale, screen.y / 2 - seen.z() * scale};
}

std::optional<ImVec2> on_screen(const scene::View& view, const acdream_position* place) {
    const auto seen = seen_by(view, place);
    return seen && seen->y() >= nearest_mark ? std::optional{on_screen(view, *seen)} : std::nullopt;
}

bool in_picture(ImVec2 at, float reach) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    return at.x >= -reach && at.y >= -reach && at.x <= screen.x + reach && at.y <= screen.y + reach;
}

float stroke(float thickness) {
    return std::max(length(thickness), 1.0F);
}

void give(float* to, float value) {
    if (to != nullptr) *to = value / unit();
}

}  // namespace

void write_line(ImDrawList& list, ImVec2 at, std::string_view words, ImU32 tint, float align) {
    const std::string_view line = ui::take_line(words);
    const char *from = line.data(), *to = from + line.size();
    at.x -= ImGui::CalcTextSize(from, to).x * (align > 0 ? std::min(align, 1.0F) : 0);
    list.AddText({at.x + 1, at.y + 1}, shadow & (tint | ~IM_COL32_A_MASK), from, to);
    list.AddText(at, tint, from, to);
}

void PluginUi::canvas(float width, float height) {
    // With nowhere to put it, what is meant for it must not land on the screen.
    canvas_ = {};
    widget(nullptr, [&](const char* name, float) {
        const auto side = [](float wanted, float room) {
            return std::max(wanted > 0 ? wanted : room + wanted, 1.0F);
        };
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const ImVec2 from = ImGui::GetCursorScreenPos();
        const ImVec2 size{side(length(width), room.x), side(length(height), room.y)};
        ImGui::InvisibleButton(name, size);
        ImDrawList* list = ImGui::GetWindowDrawList();
        const ImVec2 least = list->GetClipRectMin(), most = list->GetClipRectMax();
        canvas_ = {ImGui::IsItemVisible() ? list : nullptr,
                   from,
                   size,
                   {std::max(from.x, least.x), std::max(from.y, least.y)},
                   {std::min(from.x + size.x, most.x), std::min(from.y + size.y, most.y)},
                   ImGui::IsItemHovered()};
        return false;
    });
}

void PluginUi::canvas_size(float* width, float* height) {
    give(width, canvas_.size.x);
    give(height, canvas_.size.y);
}

bool PluginUi::pointer(float* x, float* y) {
    if (!canvas_.hovered || !ImGui::IsMousePosValid()) return false;
    give(x, ImGui::GetMousePos().x - canvas_.origin.x);
    give(y, ImGui::GetMousePos().y - canvas_.origin.y);
    return true;
}

ImVec2 PluginUi::on_canvas(float x, float y) const {
    return {canvas_.origin.x + length(x), canvas_.origin.y + length(y)};
}

void PluginUi::paint(const std::function<void(ImDrawList&)>& draw) const {
    if (canvas_.list == nullptr) return;
    canvas_.list->PushClipRect(canvas_.clip_from, canvas_.clip_to);
    draw(*canvas_.list);
    canvas_.list->PopClipRect();
}

void PluginUi::draw_line(float x1, float y1, float x2, float y2, acdream_color color, float thickness) {
    paint([&](ImDrawList& list) {
        list.AddLine(on_canvas(x1, y1), on_canvas(x2, y2), tint_of(color, ui::color::text),
                     stroke(thickness));
    });
}

void PluginUi::draw_box(float x, float y, float width, float height, acdream_color color, float thickness) {
    const ImVec2 from = on_canvas(x, y), to = on_canvas(x + width, y + height);
    const ImU32 tint = tint_of(color, ui::color::text);
    paint([&](ImDrawList& list) {
        if (!(thickness > 0)) return list.AddRectFilled(from, to, tint);
        list.AddQuad(from, {to.x, from.y}, to, {from.x, to.y}, tint, stroke(thickness));
    });
}

void PluginUi::draw_circle(float x, float y, float radius, acdream_color color, float thickness) {
    const ImU32 tint = tint_of(color, ui::color::text);
    const int sides = static_cast<int>(std::clamp(length(radius), 12.0F, 96.0F));
    paint([&](ImDrawList& list) {
        if (!(thickness > 0)) return list.AddCircleFilled(on_canvas(x, y), length(radius), tint, sides);
        list.AddCircle(on_canvas(x, y), length(radius), tint, sides, stroke(thickness));
    });
}

void PluginUi::draw_text(float x, float y, const char* text, acdream_color color, float align) {
    paint([&](ImDrawList& list) {
        write_line(list, on_canvas(x, y), text_of(text), tint_of(color, ui::color::text), align);
    });
}

void PluginUi::draw_icon(float x, float y, acdream_icon_kind kind, std::uint32_t id, float size) {
    const float side = size > 0 ? size : ACDREAM_LINE_HEIGHT;
    paint([&](ImDrawList& list) {
        if (const ImTextureID image = texture(kind, id))
            list.AddImage(image, on_canvas(x, y), on_canvas(x + side, y + side));
    });
}

void PluginUi::caption(ImVec2 above, const char* label, ImU32 tint) {
    write_line(*ImGui::GetBackgroundDrawList(), {above.x, above.y - length(ACDREAM_LINE_HEIGHT + 2)},
               text_of(label), tint, 0.5F);
}

bool PluginUi::mark_object(std::uint32_t object, const char* label, acdream_color color) {
    constexpr int sides = 40;
    const auto circle =
        context_->picker != nullptr ? context_->picker->circle_of(client::ObjectId{object}) : std::nullopt;
    if (!circle) return false;
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const ImVec2 middle{circle->center.x() / density, circle->center.y() / density};
    const float radius = std::clamp(circle->radius / density, length(8), length(120));
    if (!in_picture(middle, radius)) return false;
    const ImU32 tint = tint_of(color, ui::color::gold);
    ImGui::GetBackgroundDrawList()->AddCircle(middle, radius, shadow & (tint | ~IM_COL32_A_MASK), sides,
                                              stroke(4));
    ImGui::GetBackgroundDrawList()->AddCircle(middle, radius, tint, sides, stroke(2));
    caption({middle.x, middle.y - radius}, label, tint);
    record("mark", text_of(label), middle);
    return true;
}

bool PluginUi::mark_place(const acdream_position* place, const char* label, acdream_color color) {
    const auto point = on_screen(context_->view, place);
    if (!point || !in_picture(*point, 0)) return false;
    const ImU32 tint = tint_of(color, ui::color::gold);
    const float top = point->y - length(14);
    const ImVec2 left{point->x - length(6), top}, right{point->x + length(6), top};
    ImGui::GetBackgroundDrawList()->AddTriangleFilled(*point, left, right, tint);
    ImGui::GetBackgroundDrawList()->AddTriangle(*point, left, right, shadow);
    caption({point->x, top}, label, tint);
    record("mark", text_of(label), *point);
    return true;
}

void PluginUi::mark_line(const acdream_position* from, const acdream_position* to, acdream_color color,
                         float thickness) {
    auto near_end = seen_by(context_->view, from), far_end = seen_by(context_->view, to);
    if (!near_end || !far_end) return;
    if (near_end->y() > far_end->y()) std::swap(near_end, far_end);
    if (far_end->y() <= nearest_mark) return;
    if (near_end->y() < nearest_mark) {
        *near_end +=
            (*far_end - *near_end) * ((nearest_mark - near_end->y()) / (far_end->y() - near_end->y()));
        near_end->y() = nearest_mark;
    }
    ImGui::GetBackgroundDrawList()->AddLine(on_screen(context_->view, *near_end),
                                            on_screen(context_->view, *far_end),
                                            tint_of(color, ui::color::gold), stroke(thickness));
}

bool PluginUi::project(const acdream_position* place, float* x, float* y) {
    const auto point = on_screen(context_->view, place);
    if (!point) return false;
    give(x, point->x);
    give(y, point->y);
    return true;
}

}  // namespace acdream::overlay
