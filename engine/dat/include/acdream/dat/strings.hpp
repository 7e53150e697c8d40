#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace acdream::dat {

struct StringTable;

/// One localized string, with the variables that go in it.
struct StringEntry {
    Id<StringTable> table;
    std::vector<std::string> pieces;  ///< Variables go between them.
    std::vector<std::uint32_t> variables;
    bool has_variable_names = false;
    std::vector<std::string> variable_names;
};

/// The interface's text, in the language dat.
struct StringTable {
    static constexpr RecordKind kind{"StringTable", 0x23000000, 0x24FFFFFF};

    Id<StringTable> id;
    std::uint32_t language = 1;
    Table<std::uint32_t, StringEntry> strings;
};

/// One piece of text with an id of its own.
struct LanguageString {
    static constexpr RecordKind kind{"LanguageString", 0x31000000, 0x3100FFFF};

    Id<LanguageString> id;
    std::string text;
};

/// An emote's chat text, for the player and for onlookers.
struct Emote {
    std::string to_self;
    std::string to_others;
};

/// The emotes that typed text such as `*wave*` plays.
struct ChatPoseTable {
    static constexpr RecordKind kind{"ChatPoseTable", 0x0E000007, 0x0E000007};

    Id<ChatPoseTable> id{kind.first};
    Table<std::string, std::string> poses;  ///< From what is typed to a key of `emotes`.
    Table<std::string, Emote> emotes;
};

/// One language's rules for a character's name.
struct NameRules {
    std::uint32_t max_repeats = 0;  ///< Of one letter, in a row.
    std::uint32_t max_vowels_in_a_row = 0;
    std::uint32_t first_vowel_within = 0;
    std::uint32_t vowel_within_every = 0;
    std::string extra_characters;
    std::vector<std::string> compound_letters;
};

/// What makes a character's name pronounceable.
struct NameFilterTable {
    static constexpr RecordKind kind{"NameFilterTable", 0x0E000020, 0x0E000020};

    Id<NameFilterTable> id{kind.first};
    Table<std::uint32_t, NameRules> languages;
};

/// The banned patterns for one audience.
struct TabooList {
    std::uint32_t key = 0;
    std::uint16_t unknown = 0;
    std::vector<std::string> patterns;  ///< `*` stands for any letters.
};

/// Banned words.
struct TabooTable {
    static constexpr RecordKind kind{"TabooTable", 0x0E00001E, 0x0E00001E};

    Id<TabooTable> id{kind.first};
    Table<std::uint32_t, TabooList> audiences;
};

}  // namespace acdream::dat
