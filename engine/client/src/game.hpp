#pragma once

#include "combat_state.hpp"
#include "item_state.hpp"
#include "ledger.hpp"
#include "patching/state.hpp"
#include "rules.hpp"

#include <acdream/client/detail/tap.hpp>
#include <acdream/net/messages/movement.hpp>
#include <acdream/net/messages/objects.hpp>
#include <acdream/net/messages/player.hpp>

#include <utility>

namespace acdream::client {

namespace c2s = net::c2s;
namespace s2c = net::s2c;

using Part = event::Changed::What;
using Aspect = event::ObjectChanged::What;

inline constexpr const char* unknown_spell = "You do not know that spell.";

[[nodiscard]] inline ObjectId ours(net::ObjectId id) {
    return ObjectId{id.value};
}
[[nodiscard]] inline net::ObjectId theirs(ObjectId id) {
    return {std::to_underlying(id)};
}
/// Stamps wrap.
[[nodiscard]] inline bool is_newer(std::uint16_t stamp, std::uint16_t than) {
    return static_cast<std::int16_t>(stamp - than) > 0;
}

/// What is kept of an object besides what users see.
struct Tracking {
    net::ObjectStamps stamps;
    float use_radius = 0;
    double last_in_sight = 0;
    /// The player's cell and the object's, when the server last judged whether one sees the other.
    CellId seen_from, seen_in;
    bool is_seen = true;
    ObjectId house_owner{};
    std::optional<net::HouseRestrictions> house_restrictions;
};

/// An id that a container lists before its object has come.
struct Stray {
    ObjectId container{};
    double since = 0;
    bool requested = false;  ///< The server has been asked to describe it.
};

/// The player's own movement.
struct Pilot {
    enum class Control : std::uint8_t {
        keys,
        own_errand,   ///< `go_to`: reported as if by keys.
        server_move,  ///< Reporting keys now would cancel it.
        server_turn,
    };

    Control control = Control::keys;
    physics::MotionInput keys;
    physics::MotionInput reported_keys;
    bool keys_overruled = false;  ///< Until they next change.
    world::Motion posture = world::Motion::none;
    std::uint16_t gestures = 0;
    std::optional<Position> reported;
    std::optional<world::Plane> reported_ground;
    double reported_at = 0;  ///< Reporting keys counts too.

    /// Turning by mouse, which others are sent as a turning motion.
    struct MouseTurn {
        float degrees = 0;  ///< Since `measured_from`.
        double measured_from = 0, moved_at = 0;
        std::optional<double> reported_at;
    };
    std::optional<MouseTurn> mouse_turn;
};

/// All that is forgotten on leaving the world, beside `State`'s share.
struct Visit {
    std::unordered_map<ObjectId, Tracking> tracking;
    std::unordered_map<ObjectId, Stray> strays;
    std::map<ObjectId, std::vector<net::ContainedItem>> early_contents;
    Properties early_properties;  ///< The player's, until its object comes.
    net::PlayerOptions options;   ///< As the server sent them.
    std::map<Channel, std::uint32_t> rooms;
    Pilot pilot;
    bool awaits_destination = false;
    bool wants_to_arrive = false;  ///< Once the server has sent the place.
    CellOrders cell_orders;
    bool has_died = false;  ///< Since last arriving.
    std::optional<double> hidden_since;
    double next_sweep = 0;
    std::optional<Position>
        reading_spot;  ///< Where the player opened a book that is not in the world itself.
    std::string last_teller, last_told;
    bool knows_of_spelling = false;  ///< The player has been told that accents are dropped.
    std::uint32_t pings = 0, pongs = 0;
    CombatState combat;
    ItemState items;
    /// What to do with the answer to each of the client's own questions, by its context.
    std::map<std::uint32_t, std::function<void(Client&, bool)>> questions;
    std::uint32_t teleports = 0;        ///< How often portal space has been entered.
    bool expects_title_notice = false;  ///< The next passing text is news, not a complaint.
    bool prints_guests = false;         ///< The player typed for the list.
};

namespace detail {

class Playback;

/// What the parts of a client share. Each part is a file that holds its message handlers and its actions.
struct Game {
    Game(world::Assets world_assets, ClientOptions client_options);

    /// False, with a line for the player, if it cannot be written.
    template <class Message>
    bool send(const Message& message) {
        return send_bytes(net::encode(message));
    }
    bool send_bytes(Result<net::Bytes> bytes);
    /// Sends a message. Fails, with a sentence for the player, if it cannot be written or a filter drops it.
    [[nodiscard]] Result<> try_send(Result<net::Bytes> bytes);

    void emit(Event happened);
    /// Both come at most once for a run of like changes.
    void changed(Part part);
    void changed(ObjectId object, Aspect aspect);
    void print(std::string line, Channel channel = Channel::system);
    void set_stage(Stage stage);

    [[nodiscard]] Object* find(ObjectId id) { return const_cast<Object*>(state.find(id)); }
    [[nodiscard]] Object* find(net::ObjectId id) { return find(ours(id)); }
    [[nodiscard]] Object* self() { return find(state.player.id); }
    [[nodiscard]] Properties& own_properties();
    /// The server takes game actions.
    [[nodiscard]] bool in_world() const {
        return !spectating && (state.stage == Stage::arriving || state.stage == Stage::playing);
    }
    /// Sends a game action, unless there is no world to send it to.
    template <class Message>
    bool act(const Message& message) {
        return in_world() && send(message);
    }

    world::Assets assets;
    ClientOptions options;
    Tap* tap = nullptr;
    std::shared_ptr<const Rules> rules;
    physics::World physics;
    State state;
    Visit visit;
    Ledger ledger{*this};
    std::vector<Event> events, delivered;

    std::unique_ptr<net::Link> link;
    std::optional<net::Credentials> credentials;  ///< Until the next update, which has the time.
    std::optional<net::Connection> connection;
    std::optional<net::Instant> now;
    net::Traffic traffic;
    Patching patching;
    std::uint32_t action_counter = 0;
    bool replaying = false;
    std::shared_ptr<Playback> playback;
    bool spectating = false;  ///< There is a playback, and it is not the one that is acting now.
    std::string wanted_character;
    ObjectId entering_as{};
    double stage_began = 0;
};

}  // namespace detail

using detail::Game;

}  // namespace acdream::client
