#pragma once

#include "records/common.hpp"

#include <acdream/dat/language.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<ImeSettings> auto& ime) {
    io("enabled", ime.enabled);
    io("symbol_color", ime.symbol_color, Hex{});
    io("symbol_text_color", ime.symbol_text_color, Hex{});
    io("symbol_height", ime.symbol_height);
    io("symbol_translucence", ime.symbol_translucence);
    io("symbol_placement", ime.symbol_placement);
    io("candidate_color", ime.candidate_color, Hex{});
    io("candidate_border_color", ime.candidate_border_color, Hex{});
    io("candidate_text_color", ime.candidate_text_color, Hex{});
    io("input_color", ime.input_color, Hex{});
    io("target_converted_color", ime.target_converted_color, Hex{});
    io("converted_color", ime.converted_color, Hex{});
    io("target_unconverted_color", ime.target_unconverted_color, Hex{});
    io("input_error_color", ime.input_error_color, Hex{});
    io("composition_translucence", ime.composition_translucence);
    io("composition_text_color", ime.composition_text_color, Hex{});
    io("other_ime", ime.other_ime, Hex{});
}

void fields(auto& io, RecordOf<LanguageInfo> auto& language) {
    io("version", language.version);
    io("base", language.base);
    io("decimal_digits", language.decimal_digits);
    io("leading_zero", language.leading_zero, OneByte{});
    io("grouping_size", language.grouping_size);
    io("numerals", language.numerals, Text::utf16);
    io("decimal_separator", language.decimal_separator, Text::utf16);
    io("grouping_separator", language.grouping_separator, Text::utf16);
    io("negative_format", language.negative_format, Text::utf16);
    io("zero_is_singular", language.zero_is_singular, OneByte{});
    io("one_is_singular", language.one_is_singular, OneByte{});
    io("minus_one_is_singular", language.minus_one_is_singular, OneByte{});
    io("two_or_more_are_singular", language.two_or_more_are_singular, OneByte{});
    io("minus_two_or_less_are_singular", language.minus_two_or_less_are_singular, OneByte{});
    io.align();
    io("treasure_prefix_letters", language.treasure_prefix_letters, Text::utf16);
    io("treasure_middle_letters", language.treasure_middle_letters, Text::utf16);
    io("treasure_suffix_letters", language.treasure_suffix_letters, Text::utf16);
    io("male_player_letters", language.male_player_letters, Text::utf16);
    io("female_player_letters", language.female_player_letters, Text::utf16);
    io("ime", language.ime);
    io("word_wrap_on_space", language.word_wrap_on_space);
    io("additional_settings", language.additional_settings, Text::utf16);
    io("additional_flags", language.additional_flags, Hex{});
}

}  // namespace acdream::dat::format
