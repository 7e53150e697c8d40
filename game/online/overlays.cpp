#include "overlays.hpp"

#include "ui/theme.hpp"

#include <algorithm>

namespace acdream::game {

void mark_selection(const present::Picker& picker) {
    const auto circle = picker.circle_of(picker.state.selection);
    if (!circle) return;
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const float side = ui::scaled(11);
    const float reach = std::max(circle->radius * 0.8F / density, side * 1.2F);
    for (const ImVec2 way : {ImVec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        const ImVec2 corner{circle->center.x() / density + way.x * reach,
                            circle->center.y() / density + way.y * reach};
        const ImVec2 along{corner.x - way.x * side, corner.y};
        const ImVec2 down{corner.x, corner.y - way.y * side};
        ImGui::GetBackgroundDrawList()->AddTriangleFilled(corner, along, down, ui::color::gold);
        ImGui::GetBackgroundDrawList()->AddTriangle(corner, along, down, ui::color::well);
    }
}

void draw_portal_space(float opacity) {
    constexpr int rings = 14;
    constexpr int sides = 9;
    constexpr double rings_a_second = 5;
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    canvas.AddRectFilled({}, size, ImColor{0.04F, 0.02F, 0.1F, opacity});

    const auto passed = static_cast<float>(std::fmod(ImGui::GetTime() * rings_a_second, 1));
    for (int ring = 0; ring < rings; ++ring) {
        const float nearness = (static_cast<float>(ring) + passed) / rings;
        const float radius = size.x * 0.7F * nearness * nearness * nearness;
        const float twist = nearness * 3;
        canvas.PathArcTo({size.x / 2, size.y / 2}, radius, twist,
                         twist + radians(360.0F * (sides - 1) / sides), sides - 1);
        canvas.PathStroke(ImColor{0.35F + 0.35F * nearness, 0.3F, 1.0F, opacity * nearness * 0.7F},
                          ImDrawFlags_Closed, 1 + radius / 25);
    }
}

}  // namespace acdream::game
