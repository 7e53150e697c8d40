#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

namespace acdream::hud {

void FriendsPage::draw(Context& ui) {
    const client::Friend* chosen = nullptr;
    {
        const ScrollArea list{"friends", button_rows(2)};
        if (ui.state.friends.empty())
            paragraph("Add a player's name to see when they are online.", color::faint);
        for (const bool online : {true, false}) {
            for (const client::Friend& known : ui.state.friends) {
                if (known.online != online) continue;
                if (list_row(ui, {}, known.name, online ? "Online" : "Offline", known.id == chosen_,
                             online ? color::text : color::faint))
                    chosen_ = known.id;
                if (double_clicked()) ui.begin_tell(known.name);
                if (known.id == chosen_) chosen = &known;
            }
        }
    }
    if (button("Tell", chosen != nullptr, 179)) ui.begin_tell(chosen->name);
    ImGui::SameLine();
    if (button("Remove", chosen != nullptr, -1)) ui.defer(&Client::remove_friend, chosen_);
    const bool entered = text_field("Name", name_, -86);
    ImGui::SameLine();
    if ((button("Add", name_[0] != 0, -1) || entered) && name_[0] != 0) {
        ui.defer(&Client::add_friend, std::string{name_.data()});
        name_ = {};
    }
}

}  // namespace acdream::hud
