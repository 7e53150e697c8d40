#include "company_actions.hpp"
#include "moving_actions.hpp"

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

// Things, fighting and magic.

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
