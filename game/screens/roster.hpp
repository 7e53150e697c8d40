#pragma once

#include "form.hpp"

#include <acdream/client/client.hpp>

namespace acdream::screens {

/// The account's characters.
class Roster {
public:
    /// True if a new character is asked for.
    [[nodiscard]] bool draw(client::Client& client);
    void take(const client::event::ActionEnded& ended);
    void select(client::ObjectId character);
    /// The player is in the world, so the next visit starts afresh.
    void entered();

    Form form;
    std::string problem;

private:
    void draw_confirmation(client::Client& client, const client::Character& character);
    void begin_action(client::ActionId action);

    client::ObjectId selected_{};
    client::ObjectId to_delete_{};
    client::ActionId awaited_{};
};

}  // namespace acdream::screens
