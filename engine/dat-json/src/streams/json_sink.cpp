#include "streams/json_streams.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace acdream::dat::format {
namespace {

constexpr std::size_t line_width = 100;

template <class Real, class Bits>
std::string real_text(Real value) {
    if (std::isnan(value)) return fmt::format("\"nan:{:X}\"", std::bit_cast<Bits>(value));
    if (std::isinf(value)) return fmt::format("\"{}\"", value);
    return value == 0 && std::signbit(value) ? "-0.0" : fmt::format("{}", value);
}

}  // namespace

void JsonSink::begin() {
    levels_.emplace_back();
}

void JsonSink::begin_member(const char* name) {
    levels_.back().push_back(fmt::format("\"{}\": ", name));
}

std::size_t JsonSink::begin_list(std::size_t size) {
    begin();
    return size;
}

void JsonSink::element(std::size_t) {
    levels_.back().emplace_back();
}

void JsonSink::end(char open, char close) {
    const std::vector<std::string> items = std::move(levels_.back());
    levels_.pop_back();
    const std::string margin(2 * (levels_.size() - 1), ' ');
    std::string& text = current();

    std::size_t one_line = margin.size() + text.size();
    for (const std::string& item : items) one_line += item.size() + 2;
    if (items.empty() || (one_line <= line_width && levels_.size() > 1)) {
        text += fmt::format("{}{}{}", open, fmt::join(items, ", "), close);
        return;
    }
    // Numbers and strings of a list share lines; anything else has its own.
    const bool share = open == '[' && items.front().front() != '{' && items.front().front() != '[';
    std::size_t column = line_width;
    text += open;
    for (const std::string& item : items) {
        if (!share || column + item.size() + 2 > line_width) {
            text += fmt::format("\n{} ", margin);
            column = margin.size() + 1;
        }
        text += fmt::format(" {},", item);
        column += item.size() + 2;
    }
    text.back() = '\n';
    text += margin + close;
}

std::uint64_t JsonSink::integer(std::uint64_t bits, const IntegerForm& form) {
    using enum IntegerForm::Notation;
    const auto name = std::ranges::find(form.names, bits, &Name::value);
    if (name != form.names.end()) {
        current() += fmt::format("\"{}\"", name->text);
    } else if (form.is_signed) {
        current() += fmt::to_string(static_cast<std::int64_t>(bits));
    } else if (form.notation == decimal || (form.notation == hex_if_large && bits <= 0xFFFF)) {
        current() += fmt::to_string(bits);
    } else {
        current() += fmt::format("\"0x{:0{}X}\"", bits, 2 * form.bytes);
    }
    return bits;
}

void JsonSink::scalar(bool value) {
    current() += value ? "true" : "false";
}

void JsonSink::scalar(float value) {
    current() += real_text<float, std::uint32_t>(value);
}

void JsonSink::scalar(double value) {
    current() += real_text<double, std::uint64_t>(value);
}

void JsonSink::scalar(const std::string& value) {
    current() += boost::json::serialize(boost::json::string_view{value});
}

void JsonSink::blob(const Bytes& bytes) {
    current() += fmt::format("\"{:02x}\"", fmt::join(bytes, ""));
}

}  // namespace acdream::dat::format
