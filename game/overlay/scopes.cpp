#include "plugin_ui.hpp"

#include <algorithm>
#include <cstring>

namespace acdream::overlay {
namespace {

/// Stays at the end of what scrolls, unless the player has scrolled back.
void follow_the_end() {
    constexpr float past_any_end = 1e8F;
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY() && ImGui::GetIO().MouseWheel <= 0)
        ImGui::SetScrollY(past_any_end);
}

}  // namespace

PluginUi::Scope* PluginUi::innermost(Scope::Kind kind) {
    return !scopes_.empty() && scopes_.back().kind == kind ? &scopes_.back() : nullptr;
}

bool PluginUi::entered(bool shown, Scope::Kind kind) {
    if (shown) scopes_.push_back({kind});
    return shown;
}

bool PluginUi::begin_area(float width, float height, std::uint32_t flags) {
    if (!can_begin()) return false;
    const ImGuiID id = ImGui::GetID(name({}).c_str());
    if (!entered(
            ImGui::BeginChild(id, {length(width), length(height)}, 0, ImGuiWindowFlags_HorizontalScrollbar),
            Scope::Kind::area)) {
        ImGui::EndChild();
        return false;
    }
    scopes_.back().follows = (flags & ACDREAM_SCROLL_FOLLOWS) != 0;
    return true;
}

bool PluginUi::begin_fold(const char* label, bool open) {
    if (!can_begin()) return false;
    const bool shown =
        ImGui::TreeNodeEx(name(text_of(label)).c_str(), open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    record(text_of(label));
    return entered(shown, Scope::Kind::fold);
}

bool PluginUi::begin_tabs() {
    return can_begin() && entered(ImGui::BeginTabBar(name({}).c_str()), Scope::Kind::tabs);
}

bool PluginUi::begin_tab(const char* label) {
    if (!can_begin() || innermost(Scope::Kind::tabs) == nullptr) return false;
    const bool shown =
        ImGui::BeginTabItem(name(text_of(label)).c_str(), nullptr, ImGuiTabItemFlags_NoTooltip);
    record(text_of(label));
    return entered(shown, Scope::Kind::tab);
}

bool PluginUi::begin_tooltip() {
    if (!can_begin() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive() ||
        std::ranges::count(scopes_, Scope::Kind::tooltip, &Scope::kind) > 0)
        return false;
    ImGui::BeginTooltip();
    return entered(true, Scope::Kind::tooltip);
}

bool PluginUi::begin_menu() {
    return can_begin() && entered(ImGui::BeginPopupContextItem(name({}).c_str()), Scope::Kind::menu);
}

bool PluginUi::begin_table(const acdream_table* given) {
    if (given == nullptr || !can_begin()) return false;
    acdream_table table{};
    std::memcpy(&table, given, std::min<std::size_t>(given->struct_size, sizeof table));
    if (table.columns < 1 || table.columns > ACDREAM_MOST_COLUMNS) return false;

    const int columns = static_cast<int>(table.columns);
    const float height = length(table.height);
    const bool sorts = table.titles != nullptr && (table.flags & ACDREAM_TABLE_SORTS) != 0;
    const ImGuiTableFlags flags =
        ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_NoSavedSettings |
        (height != 0 ? ImGuiTableFlags_ScrollY : 0) | (sorts ? ImGuiTableFlags_Sortable : 0);
    if (!entered(ImGui::BeginTable(name({}).c_str(), columns, flags, {0, height}), Scope::Kind::table))
        return false;

    if (height != 0 && table.titles != nullptr) ImGui::TableSetupScrollFreeze(0, 1);
    for (int column = 0; column < columns; ++column) {
        const float width = table.widths != nullptr ? length(table.widths[column]) : -1;
        ImGui::TableSetupColumn(
            label_for(table.titles != nullptr ? text_of(table.titles[column]) : "", {}).c_str(),
            width < 0 ? ImGuiTableColumnFlags_WidthStretch : ImGuiTableColumnFlags_WidthFixed,
            width < 0 ? std::max(-width, 0.01F) : width);
    }
    if (table.titles != nullptr) ImGui::TableHeadersRow();

    Scope& scope = scopes_.back();
    scope.columns = columns;
    scope.rows = static_cast<int>(std::min<std::uint32_t>(table.rows, ACDREAM_MOST_ROWS));
    scope.follows = height != 0 && (table.flags & ACDREAM_SCROLL_FOLLOWS) != 0;
    if (height != 0 && scope.rows > 0) {
        scope.clipper = std::make_unique<ImGuiListClipper>();
        scope.clipper->Begin(scope.rows);
        scope.rows = 0;  // From here on, the end of the rows that the clipper asks for.
    }
    return true;
}

bool PluginUi::next_row(std::uint32_t* row) {
    Scope* table = innermost(Scope::Kind::table);
    if (table == nullptr) return false;
    if (table->in_row) ImGui::PopID();
    table->in_row = false;
    while (table->next >= table->rows && table->clipper) {
        if (!table->clipper->Step()) {
            table->clipper.reset();
            return false;
        }
        table->next = table->clipper->DisplayStart;
        table->rows = table->clipper->DisplayEnd;
    }
    if (table->next >= table->rows) return false;

    ImGui::TableNextRow(0, ImGui::GetTextLineHeight());
    ImGui::TableSetColumnIndex(0);
    ImGui::PushID(table->next);
    table->in_row = true;
    if (row != nullptr) *row = static_cast<std::uint32_t>(table->next);
    ++table->next;
    return true;
}

void PluginUi::next_cell() {
    const Scope* table = innermost(Scope::Kind::table);
    if (table != nullptr && table->in_row && ImGui::TableGetColumnIndex() + 1 < table->columns)
        ImGui::TableNextColumn();
}

bool PluginUi::sort_order(std::uint32_t* column, bool* descending) {
    const ImGuiTableSortSpecs* order = innermost(Scope::Kind::table) ? ImGui::TableGetSortSpecs() : nullptr;
    if (order == nullptr || order->SpecsCount == 0) return false;
    if (column != nullptr) *column = static_cast<std::uint32_t>(order->Specs->ColumnIndex);
    if (descending != nullptr) *descending = order->Specs->SortDirection == ImGuiSortDirection_Descending;
    return true;
}

void PluginUi::end() {
    if (scopes_.empty()) return;
    Scope& scope = scopes_.back();
    // A clipper has to be run to its end, and a row left.
    if (!scope.clipper) scope.rows = 0;
    while (next_row(nullptr)) {
    }
    if (scope.follows) follow_the_end();
    switch (scope.kind) {
    case Scope::Kind::area: ImGui::EndChild(); break;
    case Scope::Kind::fold: ImGui::TreePop(); break;
    case Scope::Kind::tabs: ImGui::EndTabBar(); break;
    case Scope::Kind::tab: ImGui::EndTabItem(); break;
    case Scope::Kind::tooltip: ImGui::EndTooltip(); break;
    case Scope::Kind::menu: ImGui::EndPopup(); break;
    case Scope::Kind::table: ImGui::EndTable(); break;
    }
    scopes_.pop_back();
}

}  // namespace acdream::overlay
