#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/strings.hpp>
#include <acdream/base/ids.hpp>

#include <charconv>

namespace acdream {
namespace {

std::string_view hex_digits(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
    return text;
}

}  // namespace

Result<std::uint32_t> parse_id(std::string_view text) {
    const std::string_view digits = hex_digits(text);
    std::uint32_t id = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, id, 16);
    if (error != std::errc{} || end != last)
        return fail("\"{}\" is not an id of up to eight hex digits", text);
    return id;
}

Result<LandblockId> parse_landblock(std::string_view text) {
    const auto id = parse_id(text);
    if (!id) return fail("\"{}\" is not a landblock, such as 0xA9B4", text);
    // Length decides, not size: 0x00070100 is a cell of landblock 0x0007, and 0x00000100 of 0x0000.
    const bool whole_cell = hex_digits(text).size() > 4;
    const LandblockId block = whole_cell ? CellId{*id}.block() : LandblockId{static_cast<std::uint16_t>(*id)};
    if (!LandblockId::on_map(block.x(), block.y()))
        return fail("landblock {} is off the map, which ends at 0xFEFE", to_string(block));
    return block;
}

std::string hex_id(std::uint32_t id) {
    return fmt::format("0x{:08X}", id);
}

std::string to_string(LandblockId block) {
    return fmt::format("0x{:04X}", block.value);
}

}  // namespace acdream
