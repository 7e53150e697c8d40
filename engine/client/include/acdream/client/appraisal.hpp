#pragma once

#include <acdream/client/dealings.hpp>

// An appraisal as retail words it. Any string may hold a server's text: show it, and never interpret it.

namespace acdream::client {

class Client;

/// How enchantments have changed a value. Retail draws these green and red.
enum class Highlight : std::uint8_t { none, buffed, debuffed };

/// One labelled line of an appraisal.
struct AppraisalLine {
    std::string label;  ///< Empty if `value` is a whole sentence.
    std::string value;
    /// Whether an enchantment raises or lowers the value. A society is `buffed` if it is the player's own,
    /// and `debuffed` if it is a rival.
    Highlight highlight = Highlight::none;
    std::optional<bool>
        met;  ///< Whether the player meets this requirement. Empty if unknown, or if it is none.
    std::uint32_t spell = 0;  ///< The spell that `label` names and `value` describes, or 0.

    bool operator==(const AppraisalLine&) const = default;
};

/// A group of lines, never empty.
struct AppraisalSection {
    std::string heading;  ///< The section's heading. Only lists of spells have one.
    std::vector<AppraisalLine> lines;

    bool operator==(const AppraisalSection&) const = default;
};

/// An object's appraisal, as a title and sections of text.
struct AppraisalReport {
    static constexpr std::size_t max_spells = 256;  ///< Further spells of an item are left out.

    std::string title;  ///< The name, with its material, stack size or allegiance rank.
    std::vector<AppraisalSection> sections;

    bool operator==(const AppraisalReport&) const = default;
};

/// Describes an item, creature or player by its latest appraisal. Until one has arrived, the report has only
/// an item's value and burden. Requirements and cooldowns follow the player's present state.
[[nodiscard]] AppraisalReport appraisal_report(const Client& client, const Object& object);
/// Describes an object by the given appraisal, such as one that was kept from earlier.
[[nodiscard]] AppraisalReport appraisal_report(const Client& client, const Object& object,
                                               const Appraisal& appraisal);

}  // namespace acdream::client
