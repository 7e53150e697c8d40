#include "inventory.hpp"

#include "company.hpp"
#include "places.hpp"
#include "stage.hpp"

// Each move is checked when it is asked for, and again when the player has got there.

namespace acdream::serve {
namespace {

/// A move returns why it cannot be done. It changes nothing unless `for_real`.
using Refusal = std::optional<ErrorCode>;
using Move = std::function<Refusal(bool for_real)>;
constexpr ErrorCode no_reason = ErrorCode::none;

/// Does a move at once, or after walking to `away` and stooping. `away` may be the player, to only stoop.
void attempt(Player& player, ObjectId item, ObjectId away, const Move& move) {
    const auto finish = [&player, item](const Refusal& refusal) {
        if (refusal) player.send(s2c::ItemRefused{item, *refusal});
        return !refusal;
    };
    if (player.busy()) {
        player.send(s2c::Notice{ErrorCode::youre_too_busy});
        finish(no_reason);
        return;
    }
    if (!finish(move(!away)) || !away) return;
    const auto conclude = [finish, move](bool there) {
        finish(there ? move(true) : ErrorCode::action_cancelled);
    };
    const auto stoop = [&player, conclude](bool there) {
        if (!there) return conclude(false);
        animate(player.realm, player.self, player.stance, motions::pick_up);
        occupy(player, 0.6, [&player, conclude](bool done) {
            conclude(done);
            if (done) animate(player.realm, player.self, player.stance, Motion::ready);
        });
    };
    const Thing& goal = player.realm.things.at(away);
    if (away == player.id()) return stoop(true);
    if (goal.kind->alive()) return approach(player, goal, conclude);
    approach(player, goal, stoop);
}

/// What must be walked to if either thing is not the player's own.
ObjectId far_end(const Player& player, ObjectId one, ObjectId other = {}) {
    for (const ObjectId id : {one, other})
        if (Thing* const thing = perceived(player, id))
            if (const ObjectId holder = holder_of(player.realm, *thing).id; holder != player.id())
                return holder;
    return {};
}

Refusal check_source(const Player& player, const Thing* item, int amount) {
    if (!item) return no_reason;
    if (!item->kind->portable() || (item->physics.state & physics_state::missile) != 0)
        return ErrorCode::stuck;
    if (amount < 1 || amount > item->amount()) return no_reason;
    if (is_offered(player, *item)) return ErrorCode::trade_item_being_traded;
    if (!owned(player, item->id) &&
        !can_take(player, 0, 0, load_of(player.realm, *item) / item->amount() * amount))
        return ErrorCode::cannot_carry_anymore;
    return {};
}

/// One request: the whole of an item, or `part` of a stack.
struct Portion {
    ObjectId id;
    std::optional<int> part;

    [[nodiscard]] Refusal check(const Player& player) const {
        const Thing* const item = perceived(player, id);
        if (item && part && *part >= item->amount()) return no_reason;
        return check_source(player, item, part.value_or(item ? item->amount() : 0));
    }
    /// The item, which is then nowhere.
    [[nodiscard]] Thing& take(Player& player) const {
        Thing& item = player.realm.things.at(id);
        if (!part) return detach(player, item), item;
        resize(player, item, item.amount() - *part);
        return player.realm.make(item.game.class_id, *part);
    }
};

void store(Player& player, const Portion& portion, ObjectId container_id, std::uint32_t place) {
    attempt(player, portion.id, far_end(player, portion.id, container_id),
            [=, &player](bool for_real) -> Refusal {
                Realm& realm = player.realm;
                if (const auto refusal = portion.check(player)) return refusal;
                const Thing& source = realm.things.at(portion.id);
                Thing* const container = perceived(player, container_id);
                const bool inward = container_id == player.id() || owned(player, container_id);
                if (!container || (!inward && holder_of(realm, *container).id != player.viewing))
                    return ErrorCode::the_container_is_closed;
                if (container->is(Role::corpse)) return no_reason;
                const bool stays = !portion.part && source.game.container == container_id;
                if (!stays && free_slots(realm, *container, source.is(Role::pack)) < 1) return no_reason;
                if (!for_real) return {};

                const bool crosses = inward != (owned(player, portion.id) != nullptr);
                Thing& item = portion.take(player);
                const auto contained = put_in(realm, *container, item, place);
                if (portion.part)
                    player.send(s2c::CreateObject{item});
                else
                    report_link(player, item, InstanceProperty::container, container_id);
                player.send(contained);
                if (!crosses) return {};
                report_load(player);
                if (inward && item.is(Role::pack)) show_contents(player, item);
                play(realm, player.self, inward ? Sound::pick_up : Sound::drop);
                return {};
            });
}

void drop(Player& player, const Portion& portion) {
    attempt(player, portion.id, player.id(), [=, &player](bool for_real) -> Refusal {
        if (!owned(player, portion.id)) return no_reason;
        if (const auto refusal = portion.check(player); refusal || !for_real) return refusal;
        Thing& item = portion.take(player);
        if (!portion.part) {
            report_link(player, item, InstanceProperty::container, {});
            player.send(s2c::ItemDropped{item.id});
        }
        report_load(player);
        Position spot = player.self.position();
        spot.frame.origin.z() += 0.5F;
        const auto ahead =
            player.realm.space.cast(spot, spot.frame.rotation * Vec3{0, 0.8F, 0}, {.radius = 0.25F});
        if (ahead) spot = ahead->end;
        const auto below = player.realm.space.cast(spot, {0, 0, -3}, {.radius = 0.01F});
        spawn(player.realm, item, below && below->hit ? below->end : player.self.position());
        report_position(player.realm, item);
        play(player.realm, player.self, Sound::drop);
        return {};
    });
}

/// The locations that must be free for an item to be worn.
std::uint32_t needs_free(const Kind& kind) {
    constexpr std::uint32_t weapons = equip::melee_weapon | equip::missile_weapon | equip::held;
    if (kind.locations == equip::melee_weapon) return weapons;
    if (kind.locations == equip::shield) return equip::shield | equip::missile_weapon | equip::held;
    return (kind.locations & weapons) != 0 ? weapons | equip::shield : kind.locations;
}

void wield(Player& player, const Portion& portion, std::uint32_t location) {
    attempt(player, portion.id, far_end(player, portion.id), [=, &player](bool for_real) -> Refusal {
        if (const auto refusal = portion.check(player)) return refusal;
        const Kind& kind = *player.realm.things.at(portion.id).kind;
        if ((location & kind.locations) == 0) return ErrorCode::invalid_inventory_location;
        if (worn_at(player, needs_free(kind))) return ErrorCode::conflicting_inventory_location;
        if (!for_real) return {};
        Thing& item = portion.take(player);
        if (portion.part) player.send(s2c::CreateObject{item});
        wear(player, item, kind.locations);
        report_load(player);
        return {};
    });
}

void merge(Player& player, const c2s::MergeStacks& order) {
    attempt(player, order.from, far_end(player, order.from, order.to),
            [=, &player](bool for_real) -> Refusal {
                Thing* const from = perceived(player, order.from);
                Thing* const to = perceived(player, order.to);
                if (const auto refusal = check_source(player, from, order.amount)) return refusal;
                if (!to || to == from || to->kind != from->kind)
                    return ErrorCode::you_cannot_merge_different_stacks;
                if (is_offered(player, *to)) return ErrorCode::trade_item_being_traded;
                if (to->amount() + order.amount > to->kind->max_stack) return no_reason;
                if (!for_real) return {};
                if (order.amount < from->amount()) {
                    resize(player, *from, from->amount() - order.amount);
                } else {
                    detach(player, *from);
                    player.send(s2c::ItemRemoved{from->id});
                    destroy(player.realm, *from);
                }
                resize(player, *to, to->amount() + order.amount);
                report_load(player);
                return {};
            });
}

/// Says why not, if the receiver will not have it.
bool will_take(const Player& giver, const Thing& receiver, const Thing& item) {
    const Player* const taker = giver.realm.online(receiver.id);
    ErrorCode code = ErrorCode::none;
    if (!taker && !wants(receiver, item)) code = ErrorCode::trade_ai_doesnt_want;
    if (taker && taker->busy()) code = ErrorCode::is_too_busy_to_accept_gifts;
    if (taker && !taker->chose(option_bit::allow_give)) code = ErrorCode::is_not_accepting_gifts_right_now;
    if (taker && !can_take(*taker, item)) code = ErrorCode::cannot_carry_anymore;
    if (code != ErrorCode::none) giver.send(s2c::NoticeWithText{code, receiver.game.name});
    return code == ErrorCode::none;
}

void give(Player& player, const c2s::Give& order) {
    attempt(player, order.item, far_end(player, order.receiver), [=, &player](bool for_real) -> Refusal {
        Realm& realm = player.realm;
        Thing* item = owned(player, order.item);
        Thing* const receiver = perceived(player, order.receiver);
        if (const auto refusal = check_source(player, item, order.amount)) return refusal;
        if (!receiver || !receiver->kind->alive() || receiver == &player.self) return no_reason;
        if (!for_real) return {};
        if (!will_take(player, *receiver, *item)) return no_reason;
        if (order.amount < item->amount()) {
            consume(player, *item, order.amount);
            item = &realm.make(item->game.class_id, order.amount);
        } else {
            surrender(player, *item, Parting::given);
            player.send(s2c::ItemContained{item->id, receiver->id});
            if (receiver->is(Role::player)) player.send(s2c::DeleteObject{item->id});
        }
        player.print(fmt::format("You give {} {}.", receiver->game.name, counted_name(*item)));
        play(realm, *receiver, Sound::receive);
        if (Player* const taker = realm.online(receiver->id)) {
            grant(*taker, *item);
            taker->print(fmt::format("{} gives you {}.", player.name(), counted_name(*item)));
        } else {
            destroy(realm, *item);
            finish_errand(player, *receiver);
        }
        return {};
    });
}

}  // namespace

void add_item_moves(Handlers& handlers) {
    handlers.add_all(
        merge, give,
        [](Player& player, const c2s::PutInContainer& order) {
            store(player, {order.item}, order.container, order.place);
        },
        [](Player& player, const c2s::SplitToContainer& order) {
            store(player, {order.stack, order.amount}, order.container, order.place);
        },
        [](Player& player, const c2s::Drop& order) { drop(player, {order.item}); },
        [](Player& player, const c2s::SplitToGround& order) { drop(player, {order.stack, order.amount}); },
        [](Player& player, const c2s::Wield& order) { wield(player, {order.item}, order.location); },
        [](Player& player, const c2s::SplitToWield& order) {
            wield(player, {order.stack, order.amount}, order.location);
        });
}

}  // namespace acdream::serve
