#include "items.hpp"

#include "layout.hpp"

#include <algorithm>
#include <utility>

namespace acdream::hud {

Slot slot_for(const Context& ui, const Object& item) {
    Slot look{.icon = ui.icons.of(item), .lit = item.id == ui.state.selection || item.id == ui.aiming};
    if (item.stack_size > 1)
        look.count = item.stack_size < 10000 ? std::to_string(item.stack_size)
                                             : fmt::format("{}k", item.stack_size / 1000);
    return look;
}

void describe_item(Context& ui, const Object& item) {
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ui.examine(item.id);
    const Tooltip tooltip{ui};
    if (!tooltip) return;
    heading(ui.name_of(item));
    if (item.value > 0) fact("Value", grouped(item.value));
    if (item.burden > 0) fact("Burden", grouped(item.burden));
    if (item.max_uses > 0) fact("Uses", fmt::format("{} of {}", item.uses, item.max_uses));
    if (item.item_capacity > 0) fact("Holds", fmt::format("{} of {}", item.items.size(), item.item_capacity));
    const bool owned = ui.state.owns(item.id);
    if (const auto price = owned && ui.state.vendor ? ui.state.vendor->pays(item) : std::nullopt)
        fact("Sells for", grouped(*price), color::gold);
    ImGui::PushFont(font(Font::small));
    paragraph(owned && item.stack_size > 1 ? "Right-click to appraise. Shift-drag to split."
                                           : "Right-click to appraise.",
              color::faint);
    ImGui::PopFont();
}

void item_slot(Context& ui, const Object& item) {
    const Slot look = slot_for(ui, item);
    if (slot(ui, item.name, look)) ui.click(item.id);
    if (double_clicked()) ui.use(item.id);
    drag_source(ui, {Drag::Kind::item, std::to_underlying(item.id), 0, *look.icon});
    describe_item(ui, item);
}

void item_grid(Context& ui, const Object& container, std::size_t least) {
    constexpr std::size_t most_empty = 256;
    const float room = ImGui::GetContentRegionAvail().x + scaled(layout::pitch - layout::slot);
    const auto columns = static_cast<std::size_t>(std::max(room / scaled(layout::pitch), 1.0F));
    const std::size_t held = container.items.size();
    for (std::size_t place = 0; place < std::max(held, std::min(least, most_empty)); ++place) {
        next_slot(place, columns);
        const Object* item = place < held ? ui.state.find(container.items[place]) : nullptr;
        if (item != nullptr) {
            item_slot(ui, *item);
        } else {
            slot(ui, "empty", {});
        }
        if (const auto drop = dropped_on_item(ui, {Drag::Kind::item}))
            ui.put(*drop, container.id, static_cast<int>(std::min(place, held)), item);
    }
}

}  // namespace acdream::hud
