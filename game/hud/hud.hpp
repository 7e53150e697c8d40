#pragma once

#include "icons.hpp"

#include <acdream/client/client.hpp>

namespace acdream::hud {

/// Those that the player opens. The others come and go with the client's state.
enum class Panel : std::uint8_t {
    inventory,
    attributes,
    skills,
    spells,
    enchantments,
    map,
    fellowship,
    allegiance,
    friends,
    squelches,
    titles,
    contracts,
    house,
};

/// What the player asked for in a frame that the Hud cannot do itself.
struct Requests {
    bool options = false;
    /// An item was let go over the world, here in ImGui's units: pick, and call `Hud::drop`.
    std::optional<ImVec2> drop_at;
};

/// The middles of what was drawn in the last frame, by names such as `inventory/Sword` and `vendor/Buy`.
using Places = std::map<std::string, ImVec2, std::less<>>;

/// How far each window has been moved right and down, and stretched, in pixels at 100%.
using Arrangement = std::map<std::string, std::array<int, 4>>;

/// The panels of a character in the world. It reads the client's state and calls its actions, and no more.
/// The client and the icons must outlive it, and `apply_theme` must have been called.
class Hud {
public:
    Hud(client::Client& client, Icons& icons);
    ~Hud();

    /// Give it every update's events, at any stage. It needs no ImGui frame.
    void take(std::span<const client::Event> events);
    /// Within an ImGui frame. It draws nothing unless the player is in the world.
    Requests draw();

    [[nodiscard]] Arrangement arrangement() const;
    /// Windows that it does not name go to their usual places.
    void arrange(const Arrangement& windows);

    // For keys.

    void toggle(Panel panel);
    [[nodiscard]] bool shown(Panel panel) const;
    /// For Esc: gives up choosing a target, or closes what was opened or clicked last. False if there is
    /// none.
    bool close_top_panel();
    /// Puts the cursor in the chat line, after `start`. ImGui then wants text input until Enter or Esc.
    void begin_typing(std::string_view start = {});
    /// Begins a tell to whoever sent the last one.
    void begin_reply();
    /// From 0. In magic mode, retail's number keys call `cast_from_bar` instead.
    void use_shortcut(std::size_t place);
    void cast_from_bar(std::size_t place);
    /// Casts the spell that is marked on the bar.
    void cast_current();
    /// By -1 or 1, round and round. A longer step stops at the first or the last.
    void step_spell(int step);
    void step_spell_bar(int step);
    /// The selection, with the combat bar's power.
    void attack(client::AttackHeight height);
    /// By -1 or 1 notch.
    void step_power(int step);

    // For the mouse in the world, and keys that act on the selection.

    /// Selects it, or uses on it the item that waits for a target. `none` is the ground.
    void click(client::ObjectId object);
    /// A double click. A key or a kit then waits for a `click`.
    void use(client::ObjectId object);
    /// A right click: appraises it and shows the result.
    void examine(client::ObjectId object);
    /// Asks how many to take off a stack.
    void split(client::ObjectId stack);
    /// Puts a possession in the first free shortcut.
    void make_shortcut(client::ObjectId item);
    /// Answers `Requests::drop_at`: gives the item to a creature, puts it in a chest, or drops it.
    void drop(client::ObjectId onto);

    /// For tests and scripts. Places are recorded from the first call on.
    [[nodiscard]] const Places& places();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace acdream::hud
