#include "forms.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/strings.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace acdream {
namespace place_forms {
namespace {

constexpr std::size_t origin_numbers = 3, frame_numbers = 7;
constexpr std::string_view openers = "[(<{", closers = "])>}";
constexpr std::string_view separators = " ,;|/\"'`";
/// What may stand between an id and its first number, including the end of brackets or markup around the id.
constexpr std::string_view id_separators = " ,;|/\"'`:=@*])>}";

/// A run of letters and digits.
struct Word {
    std::string_view text;
    std::size_t end = 0;
    bool is_argument = false;  ///< It starts the text, or follows `teleloc` or `tele`.

    [[nodiscard]] std::size_t start() const { return end - text.size(); }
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

/// Skips a label such as `x=` or `"qw":` before number `index`. Fails if it names another component.
Result<std::size_t> skip_label(std::string_view text, std::size_t at, std::size_t index) {
    constexpr std::string_view components = "xyzwxyz";
    const std::size_t letter = char_at(text, at) == 'q' ? at + 1 : at;
    const std::size_t mark = skip(text, letter + 1, " \"");
    if (index >= frame_numbers || !components.contains(char_at(text, letter)) ||
        (char_at(text, mark) != '=' && char_at(text, mark) != ':'))
        return at;
    if (text[letter] != components[index])
        return fail("it has {} where {} belongs; the order is x y z, then w x y z", text[letter],
                    components[index]);
    return skip(text, mark + 1, " \"");
}

Result<NumberList> read_numbers(std::string_view text, std::size_t at) {
    NumberList list{.bracketed = char_at(text, skip(text, at, " ,;:")) == '['};
    for (char closer = 0;;) {
        list.end = at;
        at = skip(text, at, list.numbers.empty() && closer == 0 ? id_separators : separators);
        const char next = char_at(text, at);
        if (closer == 0 && openers.contains(next)) {
            closer = closers[openers.find(next)];
            ++at;
            continue;
        }
        if (closer != 0 && next == closer) {
            if (list.numbers.size() != origin_numbers) return list;
            closer = 0;
            ++at;
            continue;
        }
        const auto start = skip_label(text, at, list.numbers.size());
        if (!start) return fail(start);
        at = *start;
        std::string_view run = text.substr(at, skip(text, at, "0123456789+-.,e") - at);
        run = run.substr(0, run.find_last_not_of(".,") + 1);
        const char after = char_at(text, at + run.size());
        std::vector<double> numbers;
        if (is_letter(after) || after == ':' || !append_numbers(run, numbers)) {
            if (closer != ']' || list.numbers.size() >= origin_numbers || at == text.size()) return list;
            return fail("\"{}\" is not a number", text.substr(at, text.find_first_of(" ]", at) - at));
        }
        if (const auto checked = check_leading_comma(text, at);
            !checked && list.numbers.size() < frame_numbers)
            return fail(checked);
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

/// The cell that digits name in `base`, if a landblock is likely to have it. Most guids and weenie ids fail.
std::optional<CellId> plausible_cell(std::string_view digits, int base) {
    constexpr int indoor_index_limit = 0x1000;
    CellId cell;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, cell.value, base);
    if (error != std::errc{} || end != last || cell.block().value == 0 || cell.index() == 0 ||
        !LandblockId::on_map(cell.block().x(), cell.block().y()))
        return std::nullopt;
    if (cell.index() > (cell.indoors() ? indoor_index_limit : block_cells * block_cells)) return std::nullopt;
    return cell;
}

/// The cell that a word names, if it is a whole decimal number, and no part of a fraction or a date.
std::optional<CellId> decimal_cell(std::string_view text, const Word& word) {
    const char before = char_at(text, word.start() - 1);
    if (word.text.starts_with('0') || before == '.' || before == '-' ||
        (char_at(text, word.end) == '.' && is_digit(char_at(text, word.end + 1))))
        return std::nullopt;
    return plausible_cell(word.text, 10);
}

/// Whether the numbers after a decimal id show it to be a cell's: an origin and a unit quaternion. For the
/// only candidate, an origin is enough if it has a fraction or lies in that outdoor cell.
bool is_followed_by_frame(std::string_view text, const Word& word, CellId cell, bool only_candidate) {
    constexpr double max_metres = 2400;
    const auto list = read_numbers(text, word.end);
    if (!list || list->numbers.size() < origin_numbers) return false;
    const std::vector<double>& numbers = list->numbers;
    const std::array origin{numbers[0], numbers[1], numbers[2]};
    if (std::ranges::any_of(origin, [](double metres) { return std::abs(metres) > max_metres; }))
        return false;
    if (numbers.size() >= frame_numbers)
        return std::abs(std::hypot(std::hypot(numbers[3], numbers[4], numbers[5]), numbers[6]) - 1) <= 0.01;
    const auto place = exact_place(to_string(cell), numbers);
    if (!only_candidate || !place) return false;
    return list->bracketed || (!cell.indoors() && place->position.cell == cell) ||
           std::ranges::any_of(origin, [](double metres) { return metres != std::floor(metres); });
}

/// Whether a word is or contains a number, other than an id.
bool is_numeric(std::string_view text, const Word& word) {
    return !is_id(text, word) &&
           (std::ranges::any_of(word.text, is_digit) || word.text == "nan" || word.text == "inf");
}

/// Whether three or more numbers start at a word. A date with slashes does not count.
bool starts_origin(std::string_view text, const Word& word) {
    const auto list = read_numbers(text, word.start());
    return list && list->numbers.size() >= origin_numbers &&
           !text.substr(word.start(), list->end - word.start()).contains('/');
}

}  // namespace

Result<std::string> with_hex_cell_ids(std::string_view text) {
    const std::vector<Word> words = words_of(text);
    const auto candidates = std::ranges::count_if(words, [&](const Word& word) {
        return decimal_cell(text, word) ||
               (is_id(text, word) && word.text.size() > 4 && !std::ranges::all_of(word.text, is_digit));
    });
    std::string rewritten;
    std::size_t copied = 0;
    for (const Word& word : words) {
        const auto cell = decimal_cell(text, word);
        if (!cell) continue;
        if (is_id(text, word) && word.text.size() == 8 && plausible_cell(word.text, 16)) {
            // `/teleloc` takes hex, and `/loc` prints hex.
            if (word.end != words.front().end || char_at(text, skip(text, word.end, " ")) == '[') continue;
            return fail("{0} is a cell both in hex and in decimal; write 0x{0} or {1}", word.text,
                        to_string(*cell));
        }
        // A row's first column is usually its guid or weenie id.
        const bool is_argument = word.is_argument && char_at(text, word.start() - 1) != '(';
        if ((candidates != 1 || !is_argument) && !is_followed_by_frame(text, word, *cell, candidates == 1))
            continue;
        rewritten += text.substr(copied, word.start() - copied);
        rewritten += lower_case(to_string(*cell));
        copied = word.end;
    }
    rewritten += text.substr(copied);
    return rewritten;
}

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
    const std::size_t bracket = text.rfind('[');
    if (bracket != std::string_view::npos) {
        const auto list = read_numbers(text, bracket);
        if (list && list->numbers.size() >= origin_numbers &&
            !text.substr(bracket, list->end - bracket).contains('/'))
            return fail("it has no cell id before its [");
    }
    const std::vector<Word> words = words_of(text);
    for (const Word& word : words) {
        if (!is_id(text, word)) continue;
        // "Dead end" starts with no landblock.
        if (!word.text.starts_with("0x") && word.text.size() < 8 && word.end != words.back().end) continue;
        if (std::ranges::any_of(
                words, [&](const Word& other) { return other.end > word.end && is_numeric(text, other); }))
            return fail("the numbers after {} are neither x y z nor map coordinates", word.text);
        const auto place = place_of_id(word.text);
        if (!place) return fail(place);
        places.push_back(*place);
    }
    if (!places.empty() &&
        std::ranges::any_of(words, [&](const Word& word) { return starts_origin(text, word); }))
        return fail("its cell id must come before x y z");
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
