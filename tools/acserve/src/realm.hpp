#pragma once

#include "kinds.hpp"

#include <acdream/dat/advancement.hpp>
#include <acdream/dat/char_gen.hpp>
#include <acdream/dat/enum_map.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/physics/world.hpp>

#include <fmt/core.h>

#include <map>
#include <random>
#include <set>

// The state of the practice world, and how its players are told of it. Times are seconds since the start.

namespace acdream::serve {

using namespace net;
using world::Motion;

struct Realm;

/// Anything that has an id. What clients know of it is kept as they are sent it.
struct Thing : ObjectDescription {
    const Kind* kind = nullptr;
    std::vector<ObjectId> contents, worn;
    net::Appearance bare;  ///< Before clothes.
    std::uint32_t dye = 0;
    double shade = 0.5;
    bool open = false, locked = false;
    int health = 0;  ///< A player's is in its Player.
    int tinkers = 0;
    ObjectId killer;  ///< Of a monster and of its corpse, which only that player may loot.
    std::string inscription, scribe;
    std::vector<BookPage> pages;
    std::optional<physics::Body> body;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint8_t> property_stamps;

    [[nodiscard]] bool is(Role role) const { return kind->role == role; }
    [[nodiscard]] bool in_world() const { return physics.position.has_value(); }
    /// It must be in the world.
    [[nodiscard]] Position position() const {
        return {physics.position->cell, unpack(physics.position->frame)};
    }
    [[nodiscard]] int amount() const { return std::max<int>(1, game.stack_size); }
    /// Its kind's, and what tinkering has added.
    [[nodiscard]] int power() const {
        return kind->power + tinkers * (game.item_type == item_type::armor ? 20 : 1);
    }
    void set_amount(int amount);
    void put_at(const Position& place) { physics.position = {place.cell, pack(place.frame)}; }

    /// Fills in the next stamp of the property that a message changes.
    template <class Update>
    [[nodiscard]] Update stamped(Update update) {
        // The public form of each update has the opcode after the private one, and they share stamps.
        update.stamp = property_stamps[{(opcode_of(Update::kind) + 1) / 2, std::uint32_t(update.key)}]++;
        return update;
    }
};

/// One connection's messages that are waiting to go.
struct Outbox {
    std::vector<Bytes> messages;
    std::uint32_t events = 0;
    ObjectId player;

    template <class Message>
    void send(const Message& message) {
        add(encode(message, {opcode_of(Message::kind) == event_opcode ? ++events : 0, player}));
    }
    void add(Result<Bytes> encoded);
    std::vector<Error> failures;
};

/// What a player is in the middle of. `then` is called once: with false if it was cut short.
struct Task {
    std::function<void(bool)> then;
    double until = 0;
    ObjectId goal;  ///< If set, it ends on getting within `reach` of this, and fails at `until`.
    float reach = 0;
};

struct Attack {
    ObjectId target;
    AttackHeight height{};
    float power = 0;
    std::uint32_t serial = 0;
};

struct Trade {
    ObjectId partner;
    std::vector<ObjectId> offered;
    bool accepted = false;
};

struct Party {
    std::string name;
    bool shares_experience = false, open = false;
    std::vector<ObjectId> members;  ///< The leader first.
    bool shares_loot = false;
};

/// A quest that has a contract.
struct Undertaking {
    std::uint32_t stage = 0;
    double deadline = 0, repeats = 0;
    bool tracked = true;
};

struct Muted {
    std::uint32_t types = 0;  ///< A bit for each ChatType.
    bool whole_account = false;
};

struct Estate {
    ObjectId crystal, owner;
    std::uint32_t deed = 0;                      ///< New with each change of owner.
    std::uint32_t bought = 0, period_start = 0;  ///< Unix times.
    int rent_paid = 0;
    bool open = false;
    std::map<ObjectId, bool> guests;  ///< Whether each may use the storage.
};

/// What lasts only while a character is in the world.
struct Visit {
    double hidden_since = 0, arrived = 0, last_jump = 0;
    /// As in ACE, only a report of position sets it: neither a teleport nor a report of keys.
    std::optional<Position> last_ground;
    bool leaving = false, dead = false, watches_party = false;
    CombatMode mode = CombatMode::peace;
    Motion stance = Motion::non_combat;
    std::map<ObjectId, double> known;  ///< When each was last in range.
    std::optional<Task> task;
    std::optional<Attack> attack;
    double next_blow = 0;
    std::optional<Trade> trade;
    std::shared_ptr<Party> party;
    ObjectId watched, viewing;
    std::map<std::pair<QuestionType, std::uint32_t>, std::function<void(bool)>> questions;
};

/// A character, in the world or not.
struct Player : Visit {
    Player(Realm& its_realm, Thing& its_thing) : realm{its_realm}, self{its_thing} {}

    Realm& realm;
    Thing& self;
    Outbox* outbox = nullptr;
    bool deleted = false;
    std::optional<Position>
        lifestone_tie;             ///< Where the recall spell leads. Using a lifestone does not set it.
    Position location, sanctuary;  ///< The first is where it last stood on the ground.

    std::uint32_t gender = 0, heritage = 0;
    std::map<Attribute, AttributeState> attributes;
    std::map<Vital, VitalState> vitals;  ///< By `Vital::health`, `stamina` and `mana`.
    std::map<Skill, SkillState> skills;
    int level = 1, skill_credits = 0, deaths = 0;
    std::int64_t experience = 0, unspent = 0;
    std::set<std::uint32_t> spells;
    std::vector<Enchantment> enchantments;  ///< Here `start` is a time of the realm.
    int vitae_percent = 0, vitae_pool = 0;  ///< The penalty, and experience towards the next point.
    PlayerOptions options;
    std::set<ObjectId> friends;
    ObjectId patron;
    int errand_stage = 0;
    std::string account;
    std::set<std::uint32_t> titles{demo::titles::adventurer};
    std::uint32_t title = demo::titles::adventurer;
    std::map<std::uint32_t, Undertaking> undertakings;
    std::map<ObjectId, Muted> muted;
    std::uint32_t filtered = 0;
    std::optional<WorldPosition> corpse;  ///< The last that was left outdoors.

    [[nodiscard]] ObjectId id() const { return self.id; }
    [[nodiscard]] const std::string& name() const { return self.game.name; }
    [[nodiscard]] bool hidden() const { return (self.physics.state & physics_state::hidden) != 0; }
    [[nodiscard]] bool chose(std::uint32_t option_bit) const { return (options.options & option_bit) != 0; }
    /// The same for an `option2_bit`.
    [[nodiscard]] bool chose2(std::uint32_t bit) const { return (options.options2.value_or(0) & bit) != 0; }
    /// Able to act, and to be acted on.
    [[nodiscard]] bool active() const { return self.in_world() && !hidden() && !dead && !leaving; }
    [[nodiscard]] bool busy() const { return !active() || (task && !task->goal); }

    template <class Message>
    void send(const Message& message) const {
        if (outbox) outbox->send(message);
    }
    void print(const std::string& text, ChatType type = ChatType::broadcast) const {
        send(s2c::SystemText{text, type});
    }
    void set(IntProperty key, int value) const {
        send(self.stamped(s2c::PlayerInt{.key = key, .value = value}));
    }
};

struct Beast {
    std::uint32_t class_id = 0;
    Position home;
    ObjectId id, foe;
    double next_act = 0, next_report = 0;
    enum class Doing : std::uint8_t { resting, chasing, fighting, returning } doing{};
};

struct Tables {
    std::shared_ptr<const dat::CharGen> char_gen;
    std::shared_ptr<const dat::SkillTable> skills;
    std::shared_ptr<const dat::VitalTable> vitals;
    std::shared_ptr<const dat::ExperienceTable> experience;
    std::shared_ptr<const dat::SpellTable> spells;
    std::shared_ptr<const dat::SpellComponentTable> components;
    std::shared_ptr<const dat::DualEnumIdMap> component_classes;
};

struct Realm {
    world::Assets assets;
    Tables tables;
    std::mt19937 random;
    physics::World space{assets};
    double now = 0;
    std::uint32_t serial = 0;
    std::map<ObjectId, Thing> things;
    std::map<ObjectId, Player> players;  ///< Never erased.
    std::vector<Beast> beasts;
    Estate estate;
    std::multimap<double, std::function<void()>> timers;

    /// A new thing, which is nowhere.
    Thing& make(std::uint32_t class_id, int amount = 1);
    [[nodiscard]] Thing* find(ObjectId id);
    [[nodiscard]] Player* character(ObjectId id);
    [[nodiscard]] Player* character(std::string_view name);
    /// Null unless the character is in the world.
    [[nodiscard]] Player* online(ObjectId id);
    [[nodiscard]] std::vector<Player*> online();

    void after(double seconds, std::function<void()> act) { timers.emplace(now + seconds, std::move(act)); }
    /// Not called if the thing has gone by then.
    void after(double seconds, const Thing& thing, std::function<void(Thing&)> act);
    /// From `least` to `most`, both included.
    [[nodiscard]] int roll(int least, int most) { return least + int(random() % unsigned(most - least + 1)); }
    [[nodiscard]] bool chance(double likelihood) { return double(random()) < likelihood * 0x1p32; }

    /// The players who know of a thing, itself included.
    [[nodiscard]] std::vector<Player*> witnesses(const Thing& thing);
    template <class Message>
    void broadcast(const Thing& about, const Message& message) {
        for (const Player* witness : witnesses(about)) witness->send(message);
    }
};

/// Metres between two things' sides; infinite unless both are in the world.
[[nodiscard]] float gap_between(const Thing& one, const Thing& other);
[[nodiscard]] Vec3 way_between(const Position& from, const Position& to);
/// Without spaces around it, and with A to Z in lower case: what names are compared by.
[[nodiscard]] std::string folded(std::string_view name);

/// What is done with each message from a player in the world.
struct Handlers {
    std::map<MessageKind, std::function<Result<>(Player&, ByteView)>> by_kind;

    template <class Message>
    void add(void (*handle)(Player&, const Message&)) {
        by_kind[Message::kind] = [handle](Player& player, ByteView bytes) -> Result<> {
            const auto message = decode<Message>(bytes);
            if (!message) return std::unexpected{message.error()};
            handle(player, *message);
            return {};
        };
    }
    template <class... Functions>
    void add_all(Functions... handles) {
        (add(+handles), ...);
    }
};

}  // namespace acdream::serve
