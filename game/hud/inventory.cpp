#include "items.hpp"
#include "layout.hpp"
#include "panels.hpp"

#include <acdream/client/ui_rules.hpp>

#include <algorithm>
#include <utility>

namespace acdream::hud {
namespace {

struct EquipmentSlot {
    const char* label;
    std::uint32_t slots;
    float column, row;
};

namespace worn = client::slot;
constexpr std::uint32_t first_sigil = 0x10000000;

// Jewellery on the left, armor in the shape of a body in the middle, clothes and weapons on the right.
constexpr EquipmentSlot equipment_slots[]{
    {"Neck", worn::neck, 0, 0},
    {"Trinket", worn::trinket, 1, 0},
    {"Wrist", worn::left_wrist, 0, 1},
    {"Wrist", worn::right_wrist, 1, 1},
    {"Ring", worn::left_finger, 0, 2},
    {"Ring", worn::right_finger, 1, 2},
    {"Sigil", first_sigil, 0, 3},
    {"Sigil", first_sigil << 1, 1, 3},
    {"Sigil", first_sigil << 2, 2, 3},
    {"Head", worn::head, 3.65F, 0},
    {"Upper arm", worn::upper_arms, 2.65F, 0.5F},
    {"Chest", worn::chest, 3.65F, 1},
    {"Lower arm", worn::lower_arms, 2.65F, 1.5F},
    {"Hands", worn::hands, 4.65F, 0.5F},
    {"Abdomen", worn::abdomen, 3.65F, 2},
    {"Upper leg", worn::upper_legs, 4.65F, 1.5F},
    {"Lower leg", worn::lower_legs, 4.65F, 2.5F},
    {"Feet", worn::feet, 3.65F, 3},
    {"Shirt", worn::shirt, 6.35F, 0},
    {"Pants", worn::trousers, 7.35F, 0},
    {"Cloak", worn::cloak, 6.35F, 1},
    {"Ammo", worn::ammunition, 7.35F, 1},
    {"Weapon", worn::any_weapon, 6.35F, 3},
    {"Shield", worn::shield, 7.35F, 3},
};

void wield_dropped(Context& ui, const Drag& drop, std::uint32_t slots) {
    ui.with_amount(drop.object(), drop.splits, [slots, id = drop.object()](Client& client, int amount) {
        client::drop_on_equipment(client, id, slots, amount);
    });
}

void draw_equipment(Context& ui) {
    std::vector<const Object*> wielded = ui.state.possessions();
    std::erase_if(wielded, [](const Object* item) { return item->wielded_at == 0; });
    const Object* dragged =
        ui.drag && ui.drag->kind == Drag::Kind::item ? ui.state.find(ui.drag->object()) : nullptr;
    const ImVec2 origin = ImGui::GetCursorPos();
    for (const auto& [label, slots, column, row] : equipment_slots) {
        const auto found = std::ranges::find_if(
            wielded, [&](const Object* item) { return (item->wielded_at & slots) != 0; });
        const bool accepts = dragged != nullptr && (dragged->fits & slots) != 0;
        if (slots >= first_sigil && found == wielded.end() && !accepts) continue;
        ImGui::SetCursorPos(
            {origin.x + scaled(column * layout::pitch), origin.y + scaled(row * layout::pitch)});
        if (found != wielded.end()) {
            item_slot(ui, **found, label);
        } else {
            slot(ui, label, {.label = label, .highlighted = accepts});
            text_tooltip(ui, label);
        }
        if (const auto drop = dropped_on_item(ui, {Drag::Kind::item});
            drop && (found == wielded.end() || *found != dragged))
            wield_dropped(ui, *drop, slots);
    }
    ImGui::SetCursorPos({origin.x, origin.y + scaled(4 * layout::pitch + 2)});
    const ImVec2 below = ImGui::GetCursorScreenPos();
    if (ImGui::GetMousePos().y < below.y && ImGui::GetMousePos().y > below.y - scaled(4 * layout::pitch)) {
        if (const auto drop = dropped_on_window(ui, Drag::Kind::item)) wield_dropped(ui, *drop, 0);
    }
}

}  // namespace

void InventoryPanel::draw_packs(Context& ui, const Object& self) {
    constexpr std::size_t columns = 8, max_empty = 15;
    const auto capacity = std::min(static_cast<std::size_t>(std::max(self.pack_capacity, 0)), max_empty);
    if (slot(ui, "Main", {.label = "Main", .highlighted = pack_ == self.id})) pack_ = self.id;
    text_tooltip(ui, fmt::format("Your main pack holds {} of {}.", self.items.size(), self.item_capacity));
    if (const auto drop = dropped_on_item(ui, {Drag::Kind::item})) ui.put(*drop, self.id, 0);

    for (std::size_t place = 0; place < std::max(self.packs.size(), capacity); ++place) {
        next_slot(place + 1, columns);
        const Object* pack = place < self.packs.size() ? ui.state.find(self.packs[place]) : nullptr;
        if (pack == nullptr) {
            slot(ui, "no pack", {.label = "Pack"});
            text_tooltip(ui, "An empty slot for a pack.");
        } else {
            Slot look = slot_for(ui, *pack);
            look.highlighted = pack->id == pack_;
            if (pack->item_capacity > 0) look.count = std::to_string(pack->items.size());
            if (slot(ui, pack->name, look)) {
                // Looking for something to use a tool on must not use it on the pack.
                if (pack->item_capacity > 0) pack_ = pack->id;
                if (pack->item_capacity <= 0 || ui.targeting_item == ObjectId::none) ui.click(pack->id);
            }
            drag_source(ui, {Drag::Kind::item, std::to_underlying(pack->id), 0, *look.icon});
            describe_item(ui, *pack);
        }
        if (const auto drop = dropped_on_item(ui, {Drag::Kind::item}))
            ui.put(*drop, self.id, static_cast<int>(std::min(place, self.packs.size())), pack);
    }
}

void InventoryPanel::draw(Context& ui) {
    const client::Player& player = ui.state.player;
    const Window window{ui, "inventory", layout::inventory(), WindowId::inventory, "Inventory"};
    if (!ui.state.owns(pack_)) pack_ = player.id;
    draw_equipment(ui);
    ImGui::Separator();
    draw_packs(ui, *ui.state.self());
    ImGui::Separator();
    {
        const Object& pack = *ui.state.find(pack_);
        ImGui::PushID(static_cast<int>(pack_));
        {
            const ScrollArea grid{"items", scaled(22)};
            item_grid(ui, pack, static_cast<std::size_t>(std::max(pack.item_capacity, 0)));
        }
        ImGui::PopID();
    }
    gauge(player.burden(), player.burden() > 1 ? vital_colors[0] : IM_COL32(110, 96, 60, 255),
          fmt::format("Burden {:.0f}%", 100 * player.burden()), with_commas(player.coins) + " Pyreals");
    text_tooltip(ui, fmt::format("You carry {} of {} burden units. More than that slows you.",
                                 with_commas(player.load), with_commas(player.capacity)));
    if (const auto drop = dropped_on_window(ui, Drag::Kind::item); drop && !ui.state.owns(drop->object()))
        ui.put(*drop, pack_, 0);
    if (const auto drop = dropped_on_window(ui, Drag::Kind::ware))
        ui.defer(&Client::buy, std::array{client::Lot{drop->object(), 1}});
}

}  // namespace acdream::hud
