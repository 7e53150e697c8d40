#include "online.hpp"
#include "printable.hpp"
#include "typed_commands.hpp"
#include "uplink.hpp"

#include <acdream/base/detail/fail.hpp>

#include <iostream>

namespace acdream::game {

Result<> run_headless(const Run& run, const Start& start) {
    Uplink uplink{run, start.assets};
    if (start.replay) {
        uplink.client.play(*start.replay);
    } else if (const auto connected = uplink.connect(start.login); !connected) {
        return connected;
    }
    TypedCommands typed;
    for (std::int64_t frames = 0; frames != run.options.frames && !interrupted();) {
        for (const client::Event& event : uplink.update()) {
            if (const auto* chat = std::get_if<client::event::Chat>(&event))
                std::cout << printable(chat->line) << '\n';
            if (const auto* popup = std::get_if<client::event::Popup>(&event))
                std::cout << printable(popup->text) << '\n';
        }
        if (!std::cout.flush()) return fail("standard output cannot be written");
        if (start.replay && start.replay->ended()) {
            if (const auto& ending = uplink.client.state().ending)
                start.assets.log().info("the capture's connection ended: " + printable(ending->message));
            break;
        }
        if (start.replay && start.replay->seeking()) continue;
        if (!start.replay) {
            if (const auto outcome = uplink.unattended_outcome()) return *outcome;
            Uplink::rest();
        }
        if (uplink.client.state().stage != client::Stage::playing) continue;
        typed.submit_to(uplink.client);
        ++frames;
    }
    return {};
}

}  // namespace acdream::game
