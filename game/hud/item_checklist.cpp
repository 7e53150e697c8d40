#include "items.hpp"
#include "layout.hpp"
#include "panels.hpp"

namespace acdream::hud {

void ItemChecklist::draw(Context& ui, const Detail& detail, const char* none, float footer) {
    if (const auto drop = dropped_on_window(ui, Drag::Kind::item)) chosen.insert(drop->object());
    std::set<ObjectId> listed;
    const ScrollArea list{"items", footer};
    for (const Object* item : ui.state.possessions()) {
        const auto words = item->wielded_at == 0 ? detail(*item) : std::nullopt;
        if (!words) continue;
        listed.insert(item->id);
        if (list_row(ui, ui.icons.of(*item), ui.name_of(*item), *words, chosen.contains(item->id)) &&
            chosen.erase(item->id) == 0)
            chosen.insert(item->id);
        describe_item(ui, *item);
    }
    if (listed.empty()) paragraph(none, color::faint);
    std::erase_if(chosen, [&](ObjectId id) { return !listed.contains(id); });
}

}  // namespace acdream::hud
