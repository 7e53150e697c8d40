#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <string>

namespace acdream::dat {

/// The look of the input method editor. Colours are 0xAARRGGBB.
struct ImeSettings {
    std::uint32_t enabled = 0;
    std::uint32_t symbol_color = 0;
    std::uint32_t symbol_text_color = 0;
    std::uint32_t symbol_height = 0;
    std::uint32_t symbol_translucence = 0;
    std::uint32_t symbol_placement = 0;
    std::uint32_t candidate_color = 0;
    std::uint32_t candidate_border_color = 0;
    std::uint32_t candidate_text_color = 0;
    std::uint32_t input_color = 0;
    std::uint32_t target_converted_color = 0;
    std::uint32_t converted_color = 0;
    std::uint32_t target_unconverted_color = 0;
    std::uint32_t input_error_color = 0;
    std::uint32_t composition_translucence = 0;
    std::uint32_t composition_text_color = 0;
    std::uint32_t other_ime = 0;  ///< Retail left it unset, as 0xCDCDCDCD.
};

/// How a language writes numbers and plurals, in the language dat.
struct LanguageInfo {
    static constexpr RecordKind kind{"LanguageInfo", 0x41000000, 0x41FFFFFF};

    Id<LanguageInfo> id{kind.first};  ///< The fixed id, which is not stored.
    std::int32_t version = 1;
    std::uint16_t base = 10;
    std::uint16_t decimal_digits = 0;
    bool leading_zero = false;
    std::uint16_t grouping_size = 3;
    std::string numerals;
    std::string decimal_separator;
    std::string grouping_separator;
    std::string negative_format;
    bool zero_is_singular = false;
    bool one_is_singular = true;
    bool minus_one_is_singular = false;
    bool two_or_more_are_singular = false;
    bool minus_two_or_less_are_singular = false;
    std::string treasure_prefix_letters;
    std::string treasure_middle_letters;
    std::string treasure_suffix_letters;
    std::string male_player_letters;
    std::string female_player_letters;
    ImeSettings ime;
    std::int32_t word_wrap_on_space = 0;
    std::string additional_settings;
    std::uint32_t additional_flags = 0;  ///< Retail left it unset, as 0xCDCDCDCD.
};

}  // namespace acdream::dat
