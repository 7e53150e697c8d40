#include "json_visitor.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <bit>
#include <cmath>

namespace acdream::net::detail {
namespace {

/// The shortest text that reads back the same, always marked as a real. JSON has no infinity or NaN.
std::string real_text(auto value) {
    std::string text = fmt::format("{}", value);
    if (!std::isfinite(value)) return '"' + text + '"';
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string number_text(std::uint64_t bits, std::size_t size, NumberFormat format) {
    const std::size_t spare = 64 - 8 * size;
    switch (format) {
    case NumberFormat::integer: return std::to_string(static_cast<std::int64_t>(bits << spare) >> spare);
    case NumberFormat::hex: return fmt::format("\"0x{:0{}X}\"", bits, 2 * size);
    case NumberFormat::boolean: return bits != 0 ? "true" : "false";
    case NumberFormat::real:
        return size == sizeof(float) ? real_text(std::bit_cast<float>(static_cast<std::uint32_t>(bits)))
                                     : real_text(std::bit_cast<double>(bits));
    default: return std::to_string(bits);
    }
}

}  // namespace

void JsonVisitor::add(const char* name, std::string_view value) {
    if (json_.back() != '{' && json_.back() != '[') json_ += ',';
    if (name) json_ += fmt::format("\"{}\":", name);
    json_ += value;
}

void JsonVisitor::number(const char* name, std::uint64_t bits, std::size_t size, NumberFormat format) {
    add(name, number_text(bits, size, format));
}

void JsonVisitor::text(const char* name, std::string_view text) {
    add(name, boost::json::serialize(boost::json::string_view{text}));
}

void JsonVisitor::open(const char* name, bool list) {
    add(name, list ? "[" : "{");
    closers_ += list ? ']' : '}';
}

void JsonVisitor::close() {
    json_ += closers_.back();
    closers_.pop_back();
}

std::string JsonVisitor::finish() {
    while (!closers_.empty()) close();
    return std::move(json_);
}

}  // namespace acdream::net::detail
