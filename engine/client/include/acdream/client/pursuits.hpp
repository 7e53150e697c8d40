#pragma once

#include <acdream/client/object.hpp>
#include <acdream/dat/contract.hpp>

#include <chrono>
#include <memory>
#include <span>

// Titles, contracts, squelches and houses.

namespace acdream::client {

/// The player's titles, by number. `Client::title_name` names them.
struct Titles {
    std::vector<std::uint32_t> earned;
    std::uint32_t shown = 0;
};

/// A quest that the player tracks.
struct Contract {
    enum class Stage : std::uint8_t { available, in_progress, done };

    std::uint32_t id = 0;
    /// The contract's record from the dats. It is never null, and has only a name if the dats lack it.
    std::shared_ptr<const dat::Contract> terms;
    Stage stage{};
    std::optional<int> count;  ///< Of kills or the like so far, for one that counts.
    /// On the clock of `State::time`. The server says nothing when they pass.
    std::optional<double> ends_at, repeats_at;

    /// The contract's progress at a `State::time`, such as `3/10 Wolves` or `Done (again in 2h 5m)`.
    [[nodiscard]] std::string status(double time) const;
};

/// The types of message that can be squelched or filtered: ACE's ChatMessageType.
enum class Topic : std::uint8_t {
    all = 1,
    speech = 2,
    tell = 3,
    combat = 6,
    magic = 7,
    emote = 12,
    appraisal = 16,
    spellcasting = 17,
    allegiance = 18,
    fellowship = 19,
    combat_enemy = 21,
    combat_self = 22,
    recall = 23,
    craft = 24,
    salvaging = 25,
};

/// A type of message, and its name in commands.
struct NamedTopic {
    Topic topic{};
    std::string_view name;  ///< The name that `/squelch` and `/filter` take.
};
/// Lists every type of message but `all`.
[[nodiscard]] std::span<const NamedTopic> topics();

/// A set of types of message.
struct Topics {
    std::uint32_t bits = 0;  ///< One for each Topic's number; every bit for `all`.

    [[nodiscard]] bool has(Topic topic) const {
        return topic == Topic::all ? bits == ~0U : (bits >> (static_cast<unsigned>(topic) % 32) & 1) != 0;
    }
};

/// A squelched character or account.
struct Squelch {
    ObjectId id{};
    std::string name;
    Topics topics;
    bool whole_account = false;  ///< Then nothing is heard from any of its characters.
};

/// The type of a house.
enum class HouseKind : std::uint8_t { none, cottage, villa, mansion, apartment };

/// One line of a price or a rent.
struct HouseCost {
    std::uint32_t weenie_class = 0;
    std::string name, plural_name;
    int needed = 0, paid = 0;

    /// How much is still to be paid.
    [[nodiscard]] int owed() const { return needed > paid ? needed - paid : 0; }
    /// How much a whole stack counts for. Trade notes count as pyreals, but no change is given for one.
    [[nodiscard]] int worth_of(const Object& item) const;
};

/// A house's price, rent and requirements, as its covenant crystal gives them.
struct HouseOffer {
    ObjectId crystal{};
    HouseKind kind{};
    ObjectId owner{};
    std::string owner_name;
    bool for_sale = false;
    bool needs_monarch = false;
    int least_level = 0, least_rank = 0;
    bool rent_free = false;
    std::vector<HouseCost> price, rent;
};

/// A guest's access to a house.
enum class GuestRight : std::uint8_t { none, visit, storage };

/// An entry of a house's guest list.
struct Guest {
    ObjectId id{};
    std::string name;
    GuestRight right{};
};

/// The house of the player, or of another character of the account.
struct House {
    HouseKind kind{};
    std::optional<Position> position;
    std::chrono::sys_seconds bought{};
    std::chrono::sys_seconds period_ends{};  ///< The house is lost if `rent` is still owed then.
    bool rent_free = false;
    std::vector<HouseCost> price, rent;
    // These three are as of the last `refresh_house`, or change by the player.
    bool open = false;  ///< To everyone.
    GuestRight allegiance{};
    std::vector<Guest> guests;

    /// Whether this period's rent is still owed.
    [[nodiscard]] bool owes_rent() const;
    /// When the next rent is due: the end of this period if rent is owed, else of the next. It cannot be paid
    /// ahead.
    [[nodiscard]] std::chrono::sys_seconds rent_due() const;
};

}  // namespace acdream::client
