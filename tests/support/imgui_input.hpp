#pragma once

#include "ui/imgui_versions.hpp"

// Keys for an ImGui with no window, in any of its versions.

namespace acdream::test {

/// Once for each context.
inline void set_up_keys() {
#if IMGUI_VERSION_NUM < 18700
    for (int key = 0; key < ImGuiKey_COUNT; ++key) ImGui::GetIO().KeyMap[key] = key;
#else
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
}

inline void set_key(ImGuiKey key, bool down) {
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().KeysDown[key] = down;
#else
    ImGui::GetIO().AddKeyEvent(key, down);
#endif
}

inline void set_shift(bool down) {
#if IMGUI_VERSION_NUM < 18900
    ImGui::GetIO().KeyShift = down;
#else
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, down);
#endif
}

}  // namespace acdream::test
