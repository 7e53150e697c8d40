#pragma once

#include <acdream/base/packed.hpp>
#include <acdream/base/table.hpp>
#include <acdream/net/message.hpp>
#include <acdream/net/messages/enums.hpp>
#include <acdream/net/messages/error_code.hpp>
#include <acdream/net/messages/keys.hpp>
#include <acdream/net/messages/masks.hpp>
#include <acdream/net/messages/options.hpp>

#include <optional>
#include <string>
#include <vector>

// Structs that messages on several subjects share.

namespace acdream::net {

/// A cell, and a frame measured from its landblock's corner. Cell 0 is nowhere.
struct WorldPosition {
    CellId cell;
    PackedFrame frame;
};

/// A spell, and which of its castings on one target.
struct LayeredSpell {
    std::uint16_t spell = 0;
    std::uint16_t layer = 0;
};

/// An attribute's starting value, and the ranks and experience added to it.
struct AttributeState {
    std::uint32_t ranks = 0;
    std::uint32_t initial = 0;
    std::uint32_t experience = 0;
};

/// A vital's ranks, experience and current value. The maximum is not sent: it follows from attributes, ranks
/// and enchantments.
struct VitalState {
    std::uint32_t ranks = 0;
    std::uint32_t initial = 0;
    std::uint32_t experience = 0;
    std::uint32_t current = 0;
};

/// A skill's training, ranks and experience.
struct SkillState {
    std::uint16_t ranks = 0;
    std::uint16_t version = 1;
    Training training{};
    std::uint32_t experience = 0;
    std::uint32_t initial = 0;  ///< A bonus, as for specializing.
    std::uint32_t last_resistance = 0;
    double last_used = 0;
};

/// An object's qualities by key. No message holds all eight tables.
struct Properties {
    Table<IntProperty, std::int32_t> ints;
    Table<Int64Property, std::int64_t> int64s;
    Table<BoolProperty, bool> bools;
    Table<FloatProperty, double> floats;
    Table<StringProperty, std::string> strings;
    Table<DataProperty, DataId> data_ids;
    Table<InstanceProperty, ObjectId> instances;
    Table<PositionProperty, WorldPosition> positions;
};

/// An item in a container, and the kind of slot that it takes.
struct ContainedItem {
    ObjectId item;
    SlotKind slot_kind{};
};

/// Who may enter a house. ACE: `RestrictionDB`.
struct HouseRestrictions {
    std::uint32_t version = 0x10000002;  ///< 0 for the oldest layout, which has no monarch.
    bool open = false;
    ObjectId monarch;
    Table<ObjectId, std::uint32_t> guests;  ///< 1 if the guest may also use storage.
};

}  // namespace acdream::net
