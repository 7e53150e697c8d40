#pragma once

#include <acdream/net/messages.hpp>
#include <acdream/serve/classes.hpp>

namespace acdream::serve {

enum class Role : std::uint8_t {
    item,
    pack,
    book,
    key,
    healing_kit,
    salvage,
    contract,
    draught,  // These can be carried.
    chest,
    corpse,
    door,
    portal,
    lifestone,
    crystal,
    guide,
    vendor,
    beast,
    player,
};

/// What all things of one weenie class share.
struct Kind {
    std::uint32_t class_id = 0;
    const char* name = "";
    const char* about = "";
    Role role = Role::item;
    std::uint32_t item_type = net::item_type::misc;
    demo::Icon icon{};
    Id<dat::Setup> setup;
    int value = 0, burden = 0;  ///< Of one.
    std::uint16_t max_stack = 0;
    std::uint32_t locations = 0;
    Id<dat::ClothingTable> clothing;
    int power = 0;  ///< The most damage, the armour level or the health restored.
    int health = 0, level = 0;
    float scale = 1;

    [[nodiscard]] bool portable() const { return role < Role::chest; }
    [[nodiscard]] bool alive() const { return role >= Role::guide; }
};

/// Null for a class that this server lacks.
[[nodiscard]] const Kind* find_kind(std::uint32_t class_id);
/// How a new thing of a kind is described.
[[nodiscard]] net::ObjectDescription describe_kind(const Kind& kind);

}  // namespace acdream::serve
