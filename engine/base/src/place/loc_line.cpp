#include "forms.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <cmath>
#include <string>

namespace acdream {
namespace place_forms {
namespace {

constexpr std::size_t origin_numbers = 3, frame_numbers = 7;

/// A run of letters and digits.
struct Word {
    std::string_view text;
    std::size_t end = 0;
    bool is_argument = false;  ///< It starts the text, or follows `teleloc` or `tele`.
};

std::vector<Word> words_of(std::string_view text) {
    const auto in_word = [&](std::size_t at) {
        return is_digit(char_at(text, at)) || is_letter(char_at(text, at));
    };
    std::vector<Word> words;
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (in_word(end)) ++end;
        if (end == start) continue;
        const bool is_argument =
            words.empty() || words.back().text == "teleloc" || words.back().text == "tele";
        words.push_back({text.substr(start, end - start), end, is_argument});
    }
    return words;
}

/// Whether a word is meant as an id. Without `0x` it takes more to tell one from a number or from "face".
bool is_id(std::string_view text, const Word& word) {
    if (!parse_id(word.text)) return false;
    if (word.text.starts_with("0x")) return true;
    if (word.text.size() < 4) return false;
    return word.is_argument || char_at(text, skip(text, word.end, " ")) == '[' ||
           (word.text.size() == 8 && !std::ranges::all_of(word.text, is_digit));
}

/// The cell that an id names. Up to four digits name a landblock, as do the ids of its own two records.
/// A landblock has index 0.
Result<CellId> cell_of(std::string_view id) {
    constexpr std::uint16_t landblock_info_index = 0xFFFE;
    const auto block = parse_landblock(id);
    if (!block) return fail(block);
    const CellId cell{*parse_id(id)};
    const bool is_landblock =
        id.size() <= (id.starts_with("0x") ? 6 : 4) || cell.index() >= landblock_info_index;
    return is_landblock ? CellId::in(*block, 0) : cell;
}

/// Appends the numbers in a run such as `7.1`, `7,1` or `84,7.1,94`. A lone comma with no point is a decimal
/// mark.
bool append_numbers(std::string_view run, std::vector<double>& numbers) {
    const bool is_list = run.contains('.') || std::ranges::count(run, ',') > 1;
    for (std::size_t start = 0; start <= run.size();) {
        const std::size_t end = is_list ? std::min(run.find(',', start), run.size()) : run.size();
        const auto number = parse_decimal(run.substr(start, end - start));
        if (!number) return false;
        numbers.push_back(*number);
        start = end + 1;
    }
    return true;
}

/// The numbers that follow an id, up to the first thing that is no number.
struct NumberList {
    std::vector<double> numbers;
    bool bracketed = false;
    std::size_t end = 0;
};

Result<NumberList> read_numbers(std::string_view text, std::size_t at) {
    NumberList list{.bracketed = char_at(text, skip(text, at, " ,;:")) == '['};
    for (char closer = 0;;) {
        list.end = at;
        at = skip(text, at, list.numbers.empty() ? " ,;:|" : " ,;|");
        const char next = char_at(text, at);
        if (closer == 0 && (next == '[' || next == '(')) {
            closer = next == '[' ? ']' : ')';
            ++at;
            continue;
        }
        if (closer != 0 && next == closer) {
            if (list.numbers.size() != origin_numbers) return list;
            closer = 0;
            ++at;
            continue;
        }
        std::string_view run = text.substr(at, skip(text, at, "0123456789+-.,e") - at);
        run = run.substr(0, run.find_last_not_of(".,") + 1);
        const char after = char_at(text, at + run.size());
        std::vector<double> numbers;
        if (is_letter(after) || after == ':' || !append_numbers(run, numbers)) {
            if (closer != ']' || list.numbers.size() >= origin_numbers || at == text.size()) return list;
            return fail("\"{}\" is not a number", text.substr(at, text.find_first_of(" ]", at) - at));
        }
        list.numbers.insert(list.numbers.end(), numbers.begin(), numbers.end());
        at += run.size();
    }
}

Result<Place> exact_place(std::string_view id, const std::vector<double>& numbers) {
    constexpr double max_metres = 100'000;
    const auto cell = cell_of(id);
    if (!cell) return fail(cell);
    const auto miscounted = [&] {
        return fail("a /loc line needs [x y z], then all or none of w x y z, but this has {} number{}",
                    numbers.size(), numbers.size() == 1 ? "" : "s");
    };
    if (numbers.size() != origin_numbers && numbers.size() < frame_numbers) return miscounted();
    std::vector<float> values;
    for (std::size_t i = 0; i < std::min(numbers.size(), frame_numbers); ++i) {
        if (std::abs(numbers[i]) > max_metres)
            return numbers.size() > frame_numbers ? miscounted() : fail("{} is too large", numbers[i]);
        values.push_back(static_cast<float>(numbers[i]));
    }

    Frame frame{.origin = {values[0], values[1], values[2]}};
    if (values.size() == frame_numbers) {
        frame.rotation = Quat{values[3], values[4], values[5], values[6]};
        // More columns may follow in SQL. A rotation of unit length shows that these are the right ones.
        if (numbers.size() > frame_numbers && std::abs(frame.rotation.norm() - 1) > 0.01F)
            return miscounted();
        if (frame.rotation.squaredNorm() < 1e-6F) return fail("its rotation is zero");
        frame.rotation.normalize();
    }
    return Place{cell->indoors() ? Position{*cell, frame} : outdoor_position(cell->block(), frame)};
}

}  // namespace

Result<std::vector<Place>> find_loc_lines(std::string_view text) {
    std::vector<Place> places;
    std::optional<Error>
        doubt;  // From an id and numbers that may be something else, such as an object's id in SQL.
    std::size_t read_up_to = 0;
    for (const Word& word : words_of(text)) {
        if (word.end <= read_up_to || !is_id(text, word)) continue;
        const auto list = read_numbers(text, word.end);
        if (!list) return fail(list);
        if (list->numbers.empty() && !list->bracketed) continue;
        const auto place = exact_place(word.text, list->numbers);
        if (place) {
            places.push_back(*place);
            read_up_to = list->end;
        } else if (list->bracketed) {
            return fail(place);
        } else if (word.text.starts_with("0x") || word.text.size() == 8) {
            doubt = place.error();
        }
    }
    if (places.empty() && doubt) return std::unexpected{*doubt};
    return places;
}

Result<std::vector<Place>> find_bare_ids(std::string_view text) {
    std::vector<Place> places;
    const std::vector<Word> words = words_of(text);
    for (const Word& word : words) {
        if (!is_id(text, word)) continue;
        // "Dead end" starts with no landblock.
        if (!word.text.starts_with("0x") && word.text.size() < 8 && word.end != words.back().end) continue;
        if (text.find_first_of("0123456789", word.end) < skip(text, word.end, " ,;:|([-+0123456789"))
            return fail("the numbers after {} are neither x y z nor map coordinates", word.text);
        const auto place = place_of_id(word.text);
        if (!place) return fail(place);
        places.push_back(*place);
    }
    const std::size_t bracket = text.rfind('[');
    if (bracket != std::string_view::npos) {
        const auto list = read_numbers(text, bracket);
        if (list && list->numbers.size() >= origin_numbers) return fail("it has no cell id before its [");
    }
    return places;
}

Result<Place> place_of_id(std::string_view id) {
    const auto cell = cell_of(id);
    if (!cell) return fail(cell);
    if (cell->indoors()) return Place{{*cell, {}}, Place::Precision::cell};
    if (cell->index() == 0) {
        return Place{outdoor_position(cell->block(), {.origin = {block_size / 2, block_size / 2, 0}}),
                     Place::Precision::landblock};
    }
    const int x = (cell->index() - 1) / block_cells, y = (cell->index() - 1) % block_cells;
    if (x >= block_cells) return fail("outdoor cells end at 0040, and indoor cells start at 0100");
    const Vec3 middle = Vec3{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F, 0} * cell_size;
    return Place{{*cell, {middle}}, Place::Precision::map};
}

}  // namespace place_forms

std::string to_string(const Position& position) {
    const auto& [origin, rotation] = position.frame;
    return fmt::format("{} [{:.6f} {:.6f} {:.6f}] {:.6f} {:.6f} {:.6f} {:.6f}", to_string(position.cell),
                       origin.x(), origin.y(), origin.z(), rotation.w(), rotation.x(), rotation.y(),
                       rotation.z());
}

}  // namespace acdream
