#include "settings/bindings.hpp"

#include <gtest/gtest.h>

#include <set>

namespace acdream::settings {
namespace {

/// The names of the commands that holding these keys gives.
std::string meaning(std::initializer_list<const char*> names, Mode mode = Mode::any) {
    Keys keys;
    for (const char* name : names) keys.set(static_cast<std::size_t>(Chord::parse(name).value().key));
    const Commands commands = Bindings{}.read(keys, {}, mode);
    EXPECT_TRUE(commands.begun.none());
    std::string found;
    for (std::size_t index = 0; index < command_count; ++index)
        if (commands.held[index])
            found += (found.empty() ? "" : " ") + info(static_cast<Command>(index)).name;
    return found;
}

TEST(Bindings, EveryCommandHasItsOwnNameAndNoDefaultsConflict) {
    const Bindings defaults;
    std::set<std::string> names{""};
    for (std::size_t index = 0; index < command_count; ++index) {
        const auto command = static_cast<Command>(index);
        EXPECT_TRUE(names.insert(info(command).name).second) << index;
        for (const Chord& chord : defaults[command])
            EXPECT_TRUE(defaults.conflicts(command, chord).empty()) << chord.name();
    }
}

TEST(Bindings, EveryChordIsReadBackFromItsName) {
    for (int key = 0; key < static_cast<int>(Keys{}.size()); ++key) {
        for (const Keys& down : {Keys{}, ~Keys{}}) {
            const auto chord = Chord::of(key, down);
            EXPECT_TRUE(!chord || Chord::parse(chord->name()) == chord) << key;
        }
    }
    for (const char* bad : {"", "Ctrl+", "+", "Meta+A", "AB", "F26"}) EXPECT_FALSE(Chord::parse(bad)) << bad;
}

TEST(Bindings, ModifiersAndModesChooseTheCommand) {
    EXPECT_EQ(meaning({"A"}), "turn_left");
    EXPECT_EQ(meaning({"Left Alt", "A"}), "sidestep_left");
    EXPECT_EQ(meaning({"Left Shift", "W"}), "forward walk");
    EXPECT_EQ(meaning({"Left Shift", "Esc"}), "walk log_off");
    EXPECT_EQ(meaning({"Left Ctrl", "C"}), "");
    EXPECT_EQ(meaning({"End"}), "");
    EXPECT_EQ(meaning({"End", "3"}, Mode::weapon), "attack_medium shortcut_3");
    EXPECT_EQ(meaning({"End", "3"}, Mode::magic), "cast spell_3");
    EXPECT_EQ(meaning({"Left Ctrl", "3"}, Mode::magic), "shortcut_3");
}

}  // namespace
}  // namespace acdream::settings
