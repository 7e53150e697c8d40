#include "items.hpp"
#include "layout.hpp"
#include "panels.hpp"

#include <algorithm>
#include <utility>

namespace acdream::hud {
namespace {

/// The panel lists nothing that is worn, so that a slip of the hand cannot sell it.
std::optional<std::int64_t> sale_price(const client::Vendor& vendor, const Object& item) {
    return item.wielded_at == 0 ? vendor.pays(item) : std::nullopt;
}

void write_total(std::string_view left, std::string_view right, ImU32 tint) {
    const ImVec2 at = ImGui::GetCursorScreenPos(),
                 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    draw_text(at, {size.x * 0.4F, size.y}, left, {tint});
    draw_text({at.x + size.x * 0.4F, at.y}, {size.x * 0.6F, size.y}, right, {color::faint, 1});
    ImGui::Dummy(size);
}

}  // namespace

void VendorPanel::draw_wares(Context& ui, const client::Vendor& vendor) {
    constexpr int max_stacks = 20;
    const std::int64_t funds = vendor.currency.empty() ? ui.state.player.coins : vendor.currency_owned;
    const client::Vendor::Ware* chosen = nullptr;
    {
        const ScrollArea list{"wares", button_rows(2)};
        if (vendor.wares.empty()) paragraph("Nothing is for sale.", color::faint);
        for (const auto& ware : vendor.wares) {
            const Object& item = ware.item;
            const std::int64_t price = vendor.asks(item);
            const IconLayers icon = ui.icons.of(item);
            std::string name = ui.client.full_name(item);
            if (ware.supply > 1) name += fmt::format(" ({})", *ware.supply);
            if (list_row(ui, icon, name, with_commas(price), item.id == ware_,
                         price > funds ? color::faint : color::text) &&
                std::exchange(ware_, item.id) != item.id)
                amount_ = 1;
            if (item.id == ware_) chosen = &ware;
            if (double_clicked()) ui.defer(&Client::buy, std::array{client::Lot{item.id, 1}});
            drag_source(ui, {Drag::Kind::ware, std::to_underlying(item.id), 0, icon});
            describe_item(ui, item);
        }
    }
    if (chosen != nullptr) {
        const int max =
            chosen->supply.value_or(max_stacks * std::clamp(chosen->item.max_stack_size, 1, 100000));
        amount_ = std::clamp(amount_, 1, std::max(max, 1));
    }
    const std::int64_t price = chosen != nullptr ? vendor.asks(chosen->item, amount_) : 0;
    write_total(chosen != nullptr ? "Price " + with_commas(price) : "Choose an item",
                fmt::format("You have {} {}", with_commas(funds),
                            vendor.currency.empty() ? "Pyreals" : vendor.currency),
                price > funds ? color::bad : color::gold);
    ImGui::BeginDisabled(chosen == nullptr);
    ImGui::SetNextItemWidth(scaled(154));
    number_field("amount", amount_, true);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button("Buy", chosen != nullptr && price <= funds, -1))
        ui.defer(&Client::buy, std::array{client::Lot{ware_, amount_}});
}

void VendorPanel::draw_sale(Context& ui, const client::Vendor& vendor) {
    std::vector<ObjectId> lot;
    std::int64_t total = 0;
    {
        const ScrollArea list{"sale", button_rows(2)};
        bool any = false;
        const ObjectId revealed = std::exchange(dropped_, ObjectId::none);
        std::vector<const Object*> newest_first = ui.state.possessions();
        std::ranges::reverse(newest_first);
        for (const Object* item : newest_first) {
            const auto price = sale_price(vendor, *item);
            if (!price) continue;
            any = true;
            if (list_row(ui, ui.icons.of(*item), ui.name_of(*item), with_commas(*price),
                         for_sale_.contains(item->id)) &&
                for_sale_.erase(item->id) == 0)
                for_sale_.insert(item->id);
            if (item->id == revealed) ImGui::SetScrollHereY();
            describe_item(ui, *item);
            if (!for_sale_.contains(item->id)) continue;
            lot.push_back(item->id);
            total += *price;
        }
        if (!any) paragraph("You carry nothing that this vendor buys.", color::faint);
    }
    for_sale_ = {lot.begin(), lot.end()};
    write_total(lot.empty() ? "Choose items" : "You get " + with_commas(total),
                fmt::format("You have {} Pyreals", with_commas(ui.state.player.coins)), color::gold);
    if (button("Clear", !lot.empty(), 154)) for_sale_.clear();
    ImGui::SameLine();
    if (button("Sell", !lot.empty(), -1)) ui.defer(&Client::sell, lot);
}

void VendorPanel::draw(Context& ui) {
    const auto& vendor = ui.state.vendor;
    if (!vendor || vendor->id != vendor_) *this = {};
    if (!vendor) return;
    vendor_ = vendor->id;
    const Window window{ui, "vendor", layout::beside_inventory(360), WindowId::vendor, ui.name_of(vendor_)};
    tabs(std::array{"Buying", "Selling"}, tab_);
    tab_ == 0 ? draw_wares(ui, *vendor) : draw_sale(ui, *vendor);

    const auto drop = dropped_on_window(ui, Drag::Kind::item);
    const Object* item = drop ? ui.state.find(drop->object()) : nullptr;
    if (item == nullptr) return;
    if (sale_price(*vendor, *item)) {
        for_sale_.insert(dropped_ = item->id);
        tab_ = 1;
    } else {
        ui.defer(&Client::print, vendor->pays(*item) ? "Take it off first." : vendor->refusal(*item),
                 client::Channel::error);
    }
}

}  // namespace acdream::hud
