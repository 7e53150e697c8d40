#include "realm.hpp"

#include <limits>

namespace acdream::serve {

void Thing::set_amount(int amount) {
    if (kind->max_stack > 0) game.stack_size = static_cast<std::uint16_t>(amount);
    game.value = kind->value * amount;
    game.burden = static_cast<std::uint16_t>(kind->burden * amount);
}

void Outbox::add(Result<Bytes> encoded) {
    if (encoded)
        messages.push_back(std::move(*encoded));
    else
        failures.push_back(std::move(encoded.error()));
}

Thing& Realm::make(std::uint32_t class_id, int amount) {
    constexpr std::uint32_t player_ids = 0x50000000, other_ids = 0x80000000;
    const Kind& kind = *find_kind(class_id);
    const ObjectId id{(kind.role == Role::player ? player_ids : other_ids) + ++serial};
    Thing& thing = things.try_emplace(id, Thing{describe_kind(kind), &kind}).first->second;
    thing.id = id;
    thing.health = kind.health;
    thing.set_amount(amount);
    return thing;
}

Thing* Realm::find(ObjectId id) {
    const auto found = things.find(id);
    return found == things.end() ? nullptr : &found->second;
}

Player* Realm::character(ObjectId id) {
    const auto found = players.find(id);
    return found == players.end() ? nullptr : &found->second;
}

Player* Realm::character(std::string_view name) {
    for (auto& [id, player] : players)
        if (!player.deleted && folded(player.name()) == folded(name)) return &player;
    return nullptr;
}

Player* Realm::online(ObjectId id) {
    Player* const player = character(id);
    return player && player->self.in_world() ? player : nullptr;
}

std::vector<Player*> Realm::online() {
    std::vector<Player*> found;
    for (auto& [id, player] : players)
        if (player.self.in_world()) found.push_back(&player);
    return found;
}

void Realm::after(double seconds, const Thing& thing, std::function<void(Thing&)> act) {
    after(seconds, [this, id = thing.id, act = std::move(act)] {
        if (Thing* const still = find(id)) act(*still);
    });
}

std::vector<Player*> Realm::witnesses(const Thing& thing) {
    std::vector<Player*> found = online();
    std::erase_if(found, [&](const Player* player) {
        return player->id() != thing.id && !player->known.contains(thing.id);
    });
    return found;
}

Vec3 way_between(const Position& from, const Position& to) {
    return to.seen_from(from.cell.block()) - from.frame.origin;
}

float gap_between(const Thing& one, const Thing& other) {
    if (!one.in_world() || !other.in_world()) return std::numeric_limits<float>::infinity();
    // The cells of two dungeons can overlap in world space.
    const LandblockId here = one.position().cell.block(), there = other.position().cell.block();
    if (std::abs(here.x() - there.x()) > 1 || std::abs(here.y() - there.y()) > 1)
        return std::numeric_limits<float>::infinity();
    // No model is wider than this, so a client that measures by the models is never refused.
    const auto radius = [](const Thing& thing) {
        if (thing.kind->portable() || thing.is(Role::player)) return 0.5F;
        return thing.kind->alive() ? 1.2F * thing.kind->scale : 1.7F;
    };
    return way_between(one.position(), other.position()).norm() - radius(one) - radius(other);
}

std::string folded(std::string_view name) {
    while (name.starts_with(' ')) name.remove_prefix(1);
    while (name.ends_with(' ')) name.remove_suffix(1);
    std::string lower{name};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return lower;
}

}  // namespace acdream::serve
