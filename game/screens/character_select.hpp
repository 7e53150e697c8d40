#pragma once

#include "ui/form.hpp"

#include <acdream/client/client.hpp>

namespace acdream::screens {

/// The screen that lists the account's characters.
class CharacterSelect {
public:
    /// Draws the screen. True if a new character is asked for.
    [[nodiscard]] bool draw(client::Client& client);
    void handle_event(const client::event::ActionEnded& ended);
    void select(client::ObjectId character);
    /// Resets the screen for its next visit, once the player is in the world.
    void entered();

    ui::Form form;
    std::string error;

private:
    void draw_confirmation(client::Client& client, const client::Character& character);
    void begin_action(client::ActionId action);

    client::ObjectId selected_{};
    client::ObjectId to_delete_{};
    client::ActionId pending_action_{};
};

}  // namespace acdream::screens
