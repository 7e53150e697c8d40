#include "items.hpp"
#include "layout.hpp"
#include "panels.hpp"

namespace acdream::hud {

void ContainerPanel::take_next(Context& ui) {
    taking_ = {};
    const client::State& state = ui.state;
    std::erase_if(wanted_, [&](ObjectId id) {
        const Object* item = state.find(id);
        return item == nullptr || state.open_container == ObjectId::none ||
               item->container != state.open_container;
    });
    if (wanted_.empty()) return;
    ui.defer([this, item = wanted_.back()](Client& client) { taking_ = client.pick_up(item); });
    wanted_.pop_back();
}

void ContainerPanel::on_ended(Context& ui, const client::event::ActionEnded& ended) {
    if (ended.action != taking_) return;
    if (!ended.failure.empty()) wanted_.clear();
    take_next(ui);
}

void ContainerPanel::draw(Context& ui) {
    constexpr std::size_t min_slots = 24;
    const Object& container = *ui.state.find(ui.state.open_container);
    const Window window{ui, "container", layout::beside_inventory(190), WindowId::container, container.name};
    {
        const ScrollArea grid{"items", button_rows(1)};
        item_grid(ui, container, min_slots);
        for (const ObjectId id : container.packs) {
            const Object* pack = ui.state.find(id);
            if (pack == nullptr) continue;
            ImGui::Separator();
            item_slot(ui, *pack);
            item_grid(ui, *pack, 0);
        }
    }
    const bool empty = container.items.empty() && container.packs.empty();
    if (button("Take all", !empty && taking_ == client::ActionId::none, 154)) {
        wanted_.assign(container.packs.rbegin(), container.packs.rend());
        wanted_.insert(wanted_.end(), container.items.rbegin(), container.items.rend());
        take_next(ui);
    }
    ImGui::SameLine();
    if (button("Close", true, -1)) ui.close(WindowId::container);
    if (const auto drop = dropped_on_window(ui, Drag::Kind::item); drop && ui.state.owns(drop->object()))
        ui.put(*drop, container.id, 0);
}

}  // namespace acdream::hud
