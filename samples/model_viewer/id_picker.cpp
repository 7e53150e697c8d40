#include "id_picker.hpp"

#include <acdream/base/ids.hpp>

#include <imgui.h>

#include <algorithm>
#include <cctype>

using namespace acdream;

namespace {

std::string name_of(std::uint32_t id) {
    return id == 0 ? "none" : hex_id(id);
}

}  // namespace

IdPicker::IdPicker(const char* label, std::span<const dat::Entry> entries,
                   std::initializer_list<dat::RecordKind> kinds)
    : label_{label}, ids_{0} {
    for (const dat::Entry& entry : entries) {
        if (std::ranges::any_of(kinds, [&](const dat::RecordKind& kind) { return kind.holds(entry.id); }))
            ids_.push_back(entry.id);
    }
    matches_ = ids_;
}

bool IdPicker::show() {
    if (!ImGui::BeginCombo(label_, name_of(chosen).c_str(), ImGuiComboFlags_HeightLarge)) return false;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool entered =
        ImGui::InputTextWithHint("##typed", "part of an id", typed_.data(), typed_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (entered || ImGui::IsItemEdited()) narrow();
    bool picked = entered && !matches_.empty();
    if (picked) {
        chosen = matches_.front();
        ImGui::CloseCurrentPopup();
    }

    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(matches_.size()));
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            const std::uint32_t id = matches_[static_cast<std::size_t>(row)];
            if (!ImGui::Selectable(name_of(id).c_str(), id == chosen)) continue;
            chosen = id;
            picked = true;
        }
    }
    ImGui::EndCombo();
    return picked;
}

void IdPicker::narrow() {
    std::string wanted;
    for (const unsigned char letter : std::string_view{typed_.data()}) {
        if (letter != ' ') wanted += static_cast<char>(std::toupper(letter));
    }
    if (wanted.starts_with("0X")) wanted.erase(0, 2);
    matches_ = ids_;
    std::erase_if(matches_, [&](std::uint32_t id) { return !name_of(id).contains(wanted); });
}
