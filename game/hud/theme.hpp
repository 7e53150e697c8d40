#pragma once

#include "imgui_versions.hpp"

#include <string_view>

// The look of every panel and screen.

namespace acdream::hud {

/// Replaces the current ImGui context's style and fonts. Call it between frames, then have the back end
/// upload the fonts again. `scale` is 1 at 100%; `density` is the framebuffer's pixels for each unit of
/// ImGui's.
void apply_theme(float scale, float density = 1);

/// A length that is given for 100%, at the theme's scale.
[[nodiscard]] float scaled(float length);
[[nodiscard]] inline ImVec2 scaled(float x, float y) {
    return {scaled(x), scaled(y)};
}

/// All hold the letters of Windows-1252.
enum class Font { body, small, heading, title };
[[nodiscard]] ImFont* font(Font which);

namespace color {
inline constexpr ImU32 text = IM_COL32(236, 226, 202, 255);
inline constexpr ImU32 faint = IM_COL32(166, 154, 130, 255);
inline constexpr ImU32 gold = IM_COL32(238, 198, 108, 255);
inline constexpr ImU32 bronze = IM_COL32(132, 104, 58, 255);
inline constexpr ImU32 good = IM_COL32(136, 220, 120, 255);
inline constexpr ImU32 bad = IM_COL32(255, 122, 104, 255);
inline constexpr ImU32 panel = IM_COL32(30, 25, 21, 255);
inline constexpr ImU32 well = IM_COL32(15, 13, 12, 255);
}  // namespace color

/// Takes the next piece of a text: up to a line's end, and short enough for ImGui's 16-bit indices.
[[nodiscard]] std::string_view take_piece(std::string_view& rest);

/// These show any text as it is, `%` and `##` too. `text` shows only its first piece.
void text(std::string_view words, ImU32 tint = color::text);
void paragraph(std::string_view words, ImU32 tint = color::text);
/// In bold gold, over a rule.
void heading(std::string_view words);

}  // namespace acdream::hud
