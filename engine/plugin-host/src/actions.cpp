#include "bridge.hpp"

#include <bit>
#include <cmath>

namespace acdream::plugin {
namespace {

using client::Client;
using client::ObjectId;
using client::State;

constexpr std::size_t longest_list = 1024;

/// How an action keeps each argument while it is queued.
std::string kept(const char* text) {
    return text;
}
template <class Number>
Number kept(Number number) {
    return number;
}

bool is_usable(const char* text) {
    return is_text(text);
}
bool is_usable(float number) {
    return std::isfinite(number);
}
bool is_usable(std::integral auto) {
    return true;
}

/// `work` is a function that takes a Client first, or a member of Client. Numbers become the ids and
/// enumerations that it takes.
template <class... Parameters>
Plan perform(Plan (*work)(Client&, Parameters...), Client& client, const auto&... args) {
    return work(client, args...);
}
template <class... Parameters>
Plan perform(client::ActionId (Client::*work)(Parameters...), Client& client, const auto&... args) {
    return (client.*work)(static_cast<Parameters>(args)...);
}
template <class... Parameters>
Plan perform(void (Client::*work)(Parameters...), Client& client, const auto&... args) {
    (client.*work)(static_cast<Parameters>(args)...);
    return {};
}

/// Compiled once for each signature, not for each action.
template <class Work, class... Args>
acdream_action queue_work(HostPointer host, Needs needs, Work work, Args... args) {
    if (!(is_usable(args) && ...))
        return refuse_action(host,
                             "an action was given null, too long a text, or a number that is not finite");
    return begin_action(host, needs, [work, ... held = kept(args)](Client& client) {
        return perform(work, client, held...);
    });
}

/// The C function for an action.
template <Needs What, auto Work, class... Args>
acdream_action action(HostPointer host, Args... args) {
    return queue_work(host, What, Work, args...);
}

/// The same, for one that takes a list of items.
template <client::ActionId (Client::*Member)(std::span<const ObjectId>)>
acdream_action with_items(HostPointer host, const acdream_object_id* items, std::size_t count) {
    if ((items == nullptr && count != 0) || count > longest_list)
        return refuse_action(host, "an action needs a list of up to 1,024 items");
    std::vector<ObjectId> ids;
    for (const acdream_object_id id : std::span{items, count}) ids.push_back(id_in(id));
    return begin_action(host, Needs::hands, [ids](Client& client) -> Plan { return (client.*Member)(ids); });
}

acdream_action buy_lots(HostPointer host, const acdream_lot* lots, std::size_t count) {
    if ((lots == nullptr && count != 0) || count > longest_list)
        return refuse_action(host, "buy needs a list of up to 1,024 lots");
    std::vector<client::Lot> wanted;
    for (const acdream_lot& lot : std::span{lots, count}) wanted.push_back({id_in(lot.ware), lot.amount});
    return begin_action(host, Needs::hands, [wanted](Client& client) -> Plan { return client.buy(wanted); });
}

Plan out_of_range(const char* what) {
    return Plan::failed(std::string{"There is no such "} + what + '.', ACDREAM_RESULT_BAD_ARGUMENT);
}

Plan not_there() {
    return Plan::failed("That is no longer there.");
}

template <class Person>
bool lists(const std::vector<Person>& people, acdream_object_id id) {
    for (const Person& each : people)
        if (each.id == id_in(id)) return true;
    return false;
}

// Logging in and out.

Plan log_off(Client& client) {
    constexpr double longest_leaving = 200;  // The client gives up first.
    client.log_off();
    Plan plan = Plan::until([](const State& state) { return state.stage == client::Stage::choosing; },
                            longest_leaving);
    plan.leaves_world = true;
    return plan;
}

Plan disconnect(Client& client) {
    client.disconnect();
    return Plan::done();
}

client::NewCharacter character_from(const Client& client, const acdream_new_character& c, std::string name) {
    const auto garment = [&](std::size_t at) {
        return client::NewCharacter::Garment{c.garment_styles[at], c.garment_colors[at],
                                             c.garment_shades[at]};
    };
    client::NewCharacter made{.name = std::move(name),
                              .heritage = c.heritage,
                              .sex = c.sex,
                              .profession = c.profession,
                              .starting_area = c.starting_area,
                              .hair_style = c.hair_style,
                              .hair_color = c.hair_color,
                              .eyes = c.eyes,
                              .eye_color = c.eye_color,
                              .nose = c.nose,
                              .mouth = c.mouth,
                              .skin_shade = c.skin_shade,
                              .hair_shade = c.hair_shade,
                              .shirt = garment(1),
                              .pants = garment(2),
                              .footwear = garment(3)};
    if (c.wears_headgear) made.headgear = garment(0);
    if (!c.custom) {
        const auto rules = client::CreationRules::load(client.assets());
        return rules ? rules->with_profession(std::move(made), c.profession) : made;
    }
    std::ranges::copy(c.attributes, made.attributes.begin());
    for (std::uint32_t skill = 0; skill < std::size(c.skills); ++skill)
        if (c.skills[skill] != 0) made.skills[skill] = static_cast<client::Training>(c.skills[skill]);
    return made;
}

acdream_action create_character(HostPointer host, const acdream_new_character* theirs) {
    const auto c = copy_in(theirs);
    if (!c || theirs->struct_size < offsetof(acdream_new_character, custom) || !is_text(c->name))
        return refuse_action(host, "create_character needs a struct with a name");
    float shades = c->skin_shade + c->hair_shade;
    for (const float shade : c->garment_shades) shades += shade;
    if (!std::isfinite(shades) || std::ranges::max(c->skills) > ACDREAM_TRAINING_SPECIALIZED)
        return refuse_action(host, "create_character was given a shade or a training that is out of range");
    return begin_action(host, Needs::connection,
                        [choices = *c, name = kept(c->name)](Client& client) -> Plan {
                            return client.create_character(character_from(client, choices, name));
                        });
}

// Moving.

acdream_action walk(HostPointer host, const physics::MoveTo& where, float within, bool run) {
    if (!std::isfinite(within) || within < 0)
        return refuse_action(host, "a walk needs a distance of 0 or more");
    physics::MoveTo order = where;
    order.within = within;
    order.run_beyond = run ? 0 : std::numeric_limits<float>::infinity();
    return begin_action(host, Needs::legs, [host, order](Client& client) {
        if (const auto* body = std::get_if<physics::BodyId>(&order.target)) {
            const client::Object* target = client.state().find(static_cast<ObjectId>(*body));
            if (target == nullptr || !target->body) return not_there();
        }
        context_of<Bridge>(host).agenda.interrupt(false);
        Plan plan = client.go_to(order);
        plan.walks = true;
        return plan;
    });
}

acdream_action walk_to(HostPointer host, const acdream_position* place, float within, bool run) {
    const auto position = position_in(place);
    return position ? walk(host, {*position}, within, run)
                    : refuse_action(host, "walk_to needs a place on the map");
}

acdream_action walk_to_object(HostPointer host, acdream_object_id object, float within, bool run) {
    return walk(host, {physics::BodyId{object}}, within, run);
}

Plan face(Client& client, float heading) {
    client.face(std::fmod(heading, 360.0F));
    return Plan::done();
}

Plan face_towards(Client& client, const Position& target) {
    const Position& own = *client.state().self()->position;
    const Vec3 way = target.seen_from(own.cell.block()) - own.frame.origin;
    return way.x() == 0 && way.y() == 0 ? Plan::done() : face(client, degrees(std::atan2(way.x(), way.y())));
}

acdream_action face_point(HostPointer host, const acdream_position* place) {
    const auto position = position_in(place);
    if (!position) return refuse_action(host, "face_point needs a place on the map");
    return begin_action(host, Needs::legs,
                        [position](Client& client) { return face_towards(client, *position); });
}

Plan face_object(Client& client, acdream_object_id id) {
    const client::Object* object = client.state().find(id_in(id));
    return object != nullptr && object->position ? face_towards(client, *object->position) : not_there();
}

acdream_action steer(HostPointer host, std::uint32_t keys, float seconds) {
    using enum world::Motion;
    constexpr float longest = 60;
    if (keys >= 2 * ACDREAM_KEY_RUN || !(seconds >= 0 && seconds <= longest))
        return refuse_action(host, "steer needs known keys, and 0 to 60 seconds");
    const auto axis = [&](std::uint32_t key, world::Motion motion, std::uint32_t other_key,
                          world::Motion other) {
        const std::uint32_t held = keys & (key | other_key);
        return physics::Command{held == key ? motion : held == other_key ? other : none};
    };
    Plan plan;
    plan.patience = seconds;
    plan.keys = {.forward = axis(ACDREAM_KEY_FORWARD, walk_forward, ACDREAM_KEY_BACKWARD, walk_backward),
                 .sidestep =
                     axis(ACDREAM_KEY_STEP_LEFT, sidestep_left, ACDREAM_KEY_STEP_RIGHT, sidestep_right),
                 .turn = axis(ACDREAM_KEY_TURN_LEFT, turn_left, ACDREAM_KEY_TURN_RIGHT, turn_right),
                 .run = (keys & ACDREAM_KEY_RUN) != 0};
    return begin_action(host, Needs::legs, [host, plan](Client&) {
        context_of<Bridge>(host).agenda.interrupt(true);
        return plan;
    });
}

acdream_action stop_moving(HostPointer host) {
    return begin_action(host, Needs::world, [host](Client&) {
        context_of<Bridge>(host).agenda.interrupt(true);
        return Plan::done();
    });
}

Plan jump(Client& client, float power) {
    client.jump(power);
    return Plan::sent();
}

Plan gesture(Client& client, std::uint32_t motion) {
    client.gesture(world::Motion{motion});
    return Plan::sent();
}

template <void (Client::*Member)()>
acdream_action recall(HostPointer host) {
    constexpr double longest_gesture = 30;
    return begin_action(host, Needs::world, [host](Client& client) {
        const std::uint64_t* teleports = &context_of<Bridge>(host).teleports;
        (client.*Member)();
        return Plan::until([teleports, before = *teleports](const State&) { return *teleports != before; },
                           longest_gesture);
    });
}

// Things, fighting and magic.

Plan select_object(Client& client, acdream_object_id id) {
    if (id != 0 && client.state().find(id_in(id)) == nullptr) return not_there();
    client.select(id_in(id));
    return Plan::done();
}

Plan read_page(Client& client, std::uint32_t page) {
    client.read_page(page);
    return Plan::until([page](const State& state) {
        return state.book && page < state.book->pages.size() && state.book->pages[page].text;
    });
}

Plan set_combat_mode(Client& client, std::uint32_t mode) {
    if (!std::has_single_bit(mode) || mode > ACDREAM_MODE_MAGIC) return out_of_range("combat mode");
    client.set_combat_mode(static_cast<client::CombatMode>(mode));
    return {};
}

Plan attack(Client& client, acdream_object_id target, std::uint32_t height, float power) {
    if (height < ACDREAM_HEIGHT_HIGH || height > ACDREAM_HEIGHT_LOW) return out_of_range("height");
    return client.attack(id_in(target), client::AttackHeight{height}, power);
}

Plan forget_spell(Client& client, std::uint32_t spell) {
    if (!client.state().player.spells.contains(spell)) return Plan::failed("You do not know that spell.");
    client.forget_spell(spell);
    return Plan::until([spell](const State& state) { return !state.player.spells.contains(spell); });
}

// Talking.

Plan say(Client& client, const std::string& text, acdream_channel channel) {
    if (!is_channel(channel)) return out_of_range("channel");
    client.say(text, static_cast<client::Channel>(channel));
    return Plan::sent();
}

Plan tell(Client& client, const std::string& name, const std::string& text) {
    client.tell(name, text);
    return Plan::sent();
}

Plan answer(Client& client, std::uint32_t kind, std::uint32_t context, bool yes) {
    const std::size_t waiting = client.state().confirmations.size();
    client.answer({kind, context}, yes);
    return client.state().confirmations.size() < waiting ? Plan{}
                                                         : Plan::failed("That is no longer being asked.");
}

bool is_topic(std::uint32_t topic) {
    for (const client::NamedTopic& each : client::topics())
        if (std::to_underlying(each.topic) == topic) return true;
    return topic == ACDREAM_TOPIC_ALL;
}

Plan squelch(Client& client, const std::string& name, bool on, std::uint32_t topic) {
    return is_topic(topic) ? client.squelch(name, on, static_cast<client::Topic>(topic))
                           : out_of_range("topic");
}

Plan filter_topic(Client& client, std::uint32_t topic, bool on) {
    return is_topic(topic) ? client.filter(static_cast<client::Topic>(topic), on) : out_of_range("topic");
}

// Other players.

/// Seconds, for what takes a walk or another player's answer.
constexpr double while_asking = 40;

Plan no_trade() {
    return Plan::failed("No trade is open.");
}

Plan open_trade(Client& client, acdream_object_id partner) {
    if (client.state().find(id_in(partner)) == nullptr) return not_there();
    client.open_trade(id_in(partner));
    return Plan::until(
        [partner](const State& state) { return state.trade && state.trade->partner == id_in(partner); },
        while_asking);
}

Plan offer(Client& client, acdream_object_id item) {
    if (!client.state().trade) return no_trade();
    client.offer(id_in(item));
    return Plan::until([item](const State& state) {
        return state.trade && std::ranges::count(state.trade->offered, id_in(item)) > 0;
    });
}

/// Not awaited: if the partner has accepted, the trade is made and cleared within one update.
Plan accept_trade(Client& client, bool accept) {
    if (!client.state().trade) return no_trade();
    client.accept_trade(accept);
    return Plan::sent();
}

Plan clear_trade(Client& client) {
    if (!client.state().trade) return no_trade();
    client.clear_trade();
    return Plan::until([](const State& state) { return !state.trade || state.trade->offered.empty(); });
}

bool is_fellow(const State& state, acdream_object_id id) {
    return state.fellowship && lists(state.fellowship->members, id);
}

Plan no_fellowship() {
    return Plan::failed("You are not in a fellowship.");
}

Plan no_such_fellow() {
    return Plan::failed("That player is not in your fellowship.");
}

Plan create_fellowship(Client& client, const std::string& name, bool share_experience) {
    if (client.state().fellowship) return Plan::failed("You are already in a fellowship.");
    client.create_fellowship(name, share_experience);
    return Plan::until([](const State& state) { return state.fellowship.has_value(); });
}

Plan recruit(Client& client, acdream_object_id player) {
    if (!client.state().fellowship) return no_fellowship();
    client.recruit(id_in(player));
    return Plan::until([player](const State& state) { return is_fellow(state, player); }, while_asking);
}

Plan dismiss(Client& client, acdream_object_id fellow) {
    if (!is_fellow(client.state(), fellow)) return no_such_fellow();
    client.dismiss(id_in(fellow));
    return Plan::until([fellow](const State& state) { return !is_fellow(state, fellow); });
}

Plan make_leader(Client& client, acdream_object_id fellow) {
    if (!is_fellow(client.state(), fellow)) return no_such_fellow();
    client.make_leader(id_in(fellow));
    return Plan::until([fellow](const State& state) {
        return state.fellowship && state.fellowship->leader == id_in(fellow);
    });
}

Plan open_fellowship(Client& client, bool open) {
    if (!client.state().fellowship) return no_fellowship();
    client.open_fellowship(open);
    return Plan::until(
        [open](const State& state) { return state.fellowship && state.fellowship->open == open; });
}

Plan leave_fellowship(Client& client, bool disband) {
    if (!client.state().fellowship) return no_fellowship();
    client.leave_fellowship(disband);
    return Plan::until([](const State& state) { return !state.fellowship; });
}

bool is_patron(const State& state, acdream_object_id id) {
    return state.allegiance && state.allegiance->patron && state.allegiance->patron->id == id_in(id);
}

Plan swear_allegiance(Client& client, acdream_object_id patron) {
    if (client.state().find(id_in(patron)) == nullptr) return not_there();
    client.swear_allegiance(id_in(patron));
    return Plan::until([patron](const State& state) { return is_patron(state, patron); }, while_asking);
}

/// The client may not have heard of the tie, as the server lists an allegiance only when it is watched.
Plan break_allegiance(Client& client, acdream_object_id id) {
    const auto is_broken = [id](const State& state) {
        return !is_patron(state, id) && !(state.allegiance && lists(state.allegiance->vassals, id));
    };
    client.break_allegiance(id_in(id));
    return is_broken(client.state()) ? Plan::sent() : Plan::until(is_broken);
}

Plan add_friend(Client& client, const std::string& name) {
    const auto bare = [](std::string_view given) {  // A server marks its staff's names with a plus.
        given = trimmed(given);
        return lower_case(given.substr(given.starts_with('+') ? 1 : 0));
    };
    client.add_friend(name);
    return Plan::until([bare, wanted = bare(name)](const State& state) {
        for (const client::Friend& each : state.friends)
            if (bare(each.name) == wanted) return true;
        return false;
    });
}

Plan remove_friend(Client& client, acdream_object_id id) {
    if (!lists(client.state().friends, id)) return Plan::failed("That player is not among your friends.");
    client.remove_friend(id_in(id));
    return Plan::until([id](const State& state) { return !lists(state.friends, id); });
}

// The character.

Plan raise_attribute(Client& client, std::uint32_t attribute, std::int32_t ranks) {
    if (attribute < ACDREAM_ATTRIBUTE_STRENGTH || attribute > ACDREAM_ATTRIBUTE_SELF)
        return out_of_range("attribute");
    return client.raise(client::Attribute{attribute}, ranks);
}

Plan raise_vital(Client& client, std::uint32_t vital, std::int32_t ranks) {
    if (vital > ACDREAM_VITAL_MANA) return out_of_range("vital");
    return client.raise(static_cast<client::Vital>(vital), ranks);
}

Plan add_to_spell_bar(Client& client, std::uint32_t bar, std::uint32_t place, std::uint32_t spell) {
    if (bar >= client::Player::spell_bar_count) return out_of_range("spell bar");
    if (!client.state().player.spells.contains(spell)) return Plan::failed("You do not know that spell.");
    client.add_to_spell_bar(bar, place, spell);
    return Plan::sent();
}

Plan remove_from_spell_bar(Client& client, std::uint32_t bar, std::uint32_t spell) {
    if (bar >= client::Player::spell_bar_count) return out_of_range("spell bar");
    client.remove_from_spell_bar(bar, spell);
    return {};
}

Plan set_shortcut(Client& client, std::uint32_t place, acdream_object_id item) {
    if (place >= client::Player::shortcut_count) return out_of_range("shortcut");
    if (item != 0 && client.state().find(id_in(item)) == nullptr) return not_there();
    client.set_shortcut(place, id_in(item));
    return {};
}

Plan set_option(Client& client, std::uint32_t option, bool on) {
    if (option >= client::Player::option_count) return out_of_range("option");
    client.set_option(static_cast<client::Option>(option), on);
    return Plan::sent();
}

Plan save_options(Client& client) {
    client.save_options();
    return Plan::sent();
}

Plan set_guest(Client& client, const std::string& name, std::uint32_t right) {
    if (right > ACDREAM_GUEST_STORAGE) return out_of_range("right");
    return client.set_guest(name, static_cast<client::GuestRight>(right));
}

acdream_subscription on_ended(HostPointer host, acdream_action id, Agenda::Callback callback, void* user) {
    return host == nullptr || id == 0 ? 0 : context_of<Bridge>(host).agenda.listen(host, id, callback, user);
}

acdream_subscription on_any_ended(HostPointer host, Agenda::Callback callback, void* user) {
    return host == nullptr ? 0 : context_of<Bridge>(host).agenda.listen(host, 0, callback, user);
}

}  // namespace

constinit const acdream_ext_actions actions_table{
    .struct_size = sizeof actions_table,
    .on_ended = on_ended,
    .on_any_ended = on_any_ended,
    .enter_world = action<Needs::connection, &Client::enter_world>,
    .log_off = action<Needs::world, log_off>,
    .disconnect = action<Needs::connection, disconnect>,
    .create_character = create_character,
    .delete_character = action<Needs::connection, &Client::delete_character>,
    .restore_character = action<Needs::connection, &Client::restore_character>,
    .walk_to = walk_to,
    .walk_to_object = walk_to_object,
    .face = action<Needs::legs, face>,
    .face_point = face_point,
    .face_object = action<Needs::legs, face_object>,
    .steer = steer,
    .stop_moving = stop_moving,
    .jump = action<Needs::legs, jump>,
    .gesture = action<Needs::legs, gesture>,
    .select = action<Needs::world, select_object>,
    .appraise = action<Needs::world, &Client::appraise>,
    .activate = action<Needs::hands, &Client::activate>,
    .use = action<Needs::hands, &Client::use>,
    .use_on = action<Needs::hands, &Client::use_on>,
    .pick_up = action<Needs::hands, &Client::pick_up>,
    .move_item = action<Needs::hands, &Client::move_item>,
    .drop = action<Needs::hands, &Client::drop>,
    .give = action<Needs::hands, &Client::give>,
    .wield = action<Needs::hands, &Client::wield>,
    .merge = action<Needs::hands, &Client::merge>,
    .close_container = action<Needs::world, &Client::close_container>,
    .buy = buy_lots,
    .sell = with_items<&Client::sell>,
    .close_vendor = action<Needs::world, &Client::close_vendor>,
    .salvage = with_items<&Client::salvage>,
    .close_salvage = action<Needs::world, &Client::close_salvage>,
    .inscribe = action<Needs::world, &Client::inscribe>,
    .read_page = action<Needs::world, read_page>,
    .write_page = action<Needs::world, &Client::write_page>,
    .delete_page = action<Needs::world, &Client::delete_page>,
    .close_book = action<Needs::world, &Client::close_book>,
    .set_combat_mode = action<Needs::world, set_combat_mode>,
    .toggle_combat = action<Needs::world, &Client::toggle_combat>,
    .attack = action<Needs::world, attack>,
    .stop_attack = action<Needs::world, &Client::stop_attack>,
    .cast = action<Needs::hands, &Client::cast>,
    .forget_spell = action<Needs::world, forget_spell>,
    .recall_to_lifestone = recall<&Client::recall_to_lifestone>,
    .recall_to_house = recall<&Client::recall_to_house>,
    .say = action<Needs::world, say>,
    .tell = action<Needs::world, tell>,
    .answer = action<Needs::world, answer>,
    .squelch = action<Needs::world, squelch>,
    .squelch_account = action<Needs::world, &Client::squelch_account>,
    .filter_topic = action<Needs::world, filter_topic>,
    .open_trade = action<Needs::world, open_trade>,
    .offer = action<Needs::world, offer>,
    .accept_trade = action<Needs::world, accept_trade>,
    .clear_trade = action<Needs::world, clear_trade>,
    .close_trade = action<Needs::world, &Client::close_trade>,
    .create_fellowship = action<Needs::world, create_fellowship>,
    .recruit = action<Needs::world, recruit>,
    .dismiss = action<Needs::world, dismiss>,
    .make_leader = action<Needs::world, make_leader>,
    .open_fellowship = action<Needs::world, open_fellowship>,
    .leave_fellowship = action<Needs::world, leave_fellowship>,
    .watch_fellowship = action<Needs::world, &Client::watch_fellowship>,
    .watch_allegiance = action<Needs::world, &Client::watch_allegiance>,
    .swear_allegiance = action<Needs::world, swear_allegiance>,
    .break_allegiance = action<Needs::world, break_allegiance>,
    .add_friend = action<Needs::world, add_friend>,
    .remove_friend = action<Needs::world, remove_friend>,
    .raise_attribute = action<Needs::world, raise_attribute>,
    .raise_vital = action<Needs::world, raise_vital>,
    .raise_skill = action<Needs::world, &Client::raise_skill>,
    .train_skill = action<Needs::world, &Client::train_skill>,
    .add_to_spell_bar = action<Needs::world, add_to_spell_bar>,
    .remove_from_spell_bar = action<Needs::world, remove_from_spell_bar>,
    .set_shortcut = action<Needs::world, set_shortcut>,
    .set_option = action<Needs::world, set_option>,
    .save_options = action<Needs::world, save_options>,
    .set_title = action<Needs::world, &Client::set_title>,
    .abandon_contract = action<Needs::world, &Client::abandon_contract>,
    .buy_house = with_items<&Client::buy_house>,
    .pay_rent = with_items<&Client::pay_rent>,
    .close_house_offer = action<Needs::world, &Client::close_house_offer>,
    .abandon_house = action<Needs::world, &Client::abandon_house>,
    .set_guest = action<Needs::world, set_guest>,
    .open_house = action<Needs::world, &Client::open_house>,
    .refresh_house = action<Needs::world, &Client::refresh_house>,
};

}  // namespace acdream::plugin
