#include "fixture.hpp"

#include <limits>
#include <random>

namespace acdream::test {
namespace {

using Keys = std::set<std::uint32_t>;
/// Ints, 64-bit ints, bools, floats, strings and data ids.
using KeyTables = std::array<Keys, 6>;

/// Every key that occurs in captured appraisals, and the eight more that ACE can send.
KeyTables sent_keys() {
    return {Keys{2,   5,   17,  19,  25,  26,  28,  30,  33,  35,  36,  38,  43,  45,  47,  86,  87,  89,
                 90,  91,  92,  98,  105, 106, 107, 108, 109, 110, 111, 113, 114, 115, 117, 125, 131, 134,
                 158, 159, 160, 166, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 181, 188, 192, 193,
                 204, 257, 258, 259, 260, 261, 262, 263, 265, 267, 268, 270, 271, 272, 273, 274, 275, 276,
                 277, 278, 279, 280, 281, 287, 288, 289, 292, 303, 304, 305, 306, 307, 308, 313, 314, 315,
                 316, 319, 320, 323, 324, 350, 351, 352, 353, 366, 367, 368, 369, 370, 371, 372, 373, 374,
                 375, 376, 377, 378, 379, 381, 382, 383, 384, 386, 387, 388, 389, 390},
            Keys{3, 4, 5},
            Keys{2, 3, 63, 69, 85, 91, 94, 99, 100, 108, 130},
            Keys{5, 29, 87, 100, 136, 137, 144, 147, 149, 150, 152, 155, 157, 159, 167},
            Keys{5, 7, 8, 10, 14, 15, 16, 21, 23, 25, 35, 38, 39, 40, 43, 47, 52},
            Keys{9, 10, 11, 15, 16, 17, 41, 55}};
}

/// The keys that retail's window prints nothing for. docs/appraisal.md names them.
KeyTables hidden_keys() {
    return {Keys{91, 134, 323}, Keys{}, Keys{2}, Keys{}, Keys{23}, Keys{9, 10, 11, 15, 16, 17, 41}};
}

class Coverage : public Report {
protected:
    /// Calls `visit` with the index of each table of properties, and the table.
    void for_each_table(const auto& visit) {
        client::Properties& all = appraisal.properties;
        std::size_t index = 0;
        std::apply([&](auto&... tables) { (visit(index++, tables), ...); },
                   std::tie(all.ints, all.longs, all.bools, all.floats, all.strings, all.data_ids));
    }

    /// Makes the object an item or a creature, with most of the keys, each set to one of `values`.
    void randomize(std::span<const double> values) {
        const auto pick = [&] { return values[random() % values.size()]; };
        const auto whole = [&] {
            const double number = pick();
            return std::isnan(number) ? 0 : std::clamp(number, -2147483648.0, 2147483647.0);
        };
        const auto bits = [&] { return static_cast<std::uint32_t>(static_cast<std::int32_t>(whole())); };
        appraisal = {.succeeded = random() % 8 != 0};
        object.flags = static_cast<std::uint32_t>(random());
        object.fits = static_cast<std::uint32_t>(random());
        appraisal.weapon = {bits(), bits(), bits(), bits(), pick(), pick(), pick(), pick()};
        appraisal.protection.emplace().fill(static_cast<float>(whole()));
        appraisal.armor_levels.emplace().fill(bits());
        if (random() % 2 == 0) appraisal.spells = {1, bits()};
        if (random() % 2 == 0) appraisal.creature = {{bits(), bits(), bits()}, {bits(), bits(), bits()}};
        for_each_table([&]<class Value>(std::size_t index, std::map<std::uint32_t, Value>& table) {
            for (const std::uint32_t key : sent[index]) {
                if (random() % 3 == 0) continue;
                if constexpr (std::is_same_v<Value, std::string>) {
                    table[key] = "text " + std::to_string(key);
                } else if constexpr (std::is_same_v<Value, bool>) {
                    table[key] = random() % 2 == 0;
                } else if constexpr (std::is_same_v<Value, double>) {
                    table[key] = pick();
                } else {
                    table[key] = static_cast<Value>(static_cast<std::int64_t>(whole()));
                }
            }
        });
    }

    const KeyTables sent = sent_keys();
    std::mt19937 random{7};
};

// A key is shown if taking it away changes some report.
TEST_F(Coverage, EveryKeyThatServersSendIsShownOrIsKnownToBeHidden) {
    constexpr double values[]{1, 2, 3, 4, 5, 35, 38, 9999};
    KeyTables unshown = sent;
    for (int trial = 0; trial < 1500; ++trial) {
        randomize(values);
        const client::AppraisalReport whole = appraisal_report(viewer, object, appraisal);
        for_each_table([&](std::size_t index, auto& table) {
            std::erase_if(unshown[index], [&](std::uint32_t key) {
                auto taken = table.extract(key);
                const bool shown = taken && appraisal_report(viewer, object, appraisal) != whole;
                table.insert(std::move(taken));
                return shown;
            });
        });
    }
    // It shows only while the player has that cooldown: see Online.ACooldownCountsDown.
    EXPECT_EQ(unshown[0].erase(std::to_underlying(Int::shared_cooldown)), 1U);
    EXPECT_EQ(unshown, hidden_keys());
}

TEST_F(Coverage, WildValuesGiveABoundedReportWithNoEmptySections) {
    using Limits = std::numeric_limits<double>;
    constexpr double values[]{
        0, 1, 2, 3, -1, 1e-300, Limits::max(), Limits::lowest(), Limits::infinity(), Limits::quiet_NaN()};
    for (int trial = 0; trial < 1500; ++trial) {
        randomize(values);
        const client::AppraisalReport report = appraisal_report(viewer, object, appraisal);
        for (const client::AppraisalSection& section : report.sections) ASSERT_FALSE(section.lines.empty());
        ASSERT_LT(text_of(report).size(), 10'000U);
    }
}

}  // namespace
}  // namespace acdream::test
