#include "conversions.hpp"

#include <cmath>

namespace acdream::plugin {

std::optional<Position> position_in(const acdream_position* place) {
    constexpr float max_coordinate = map_blocks * block_size;
    if (place == nullptr) return std::nullopt;
    const CellId cell{place->cell};
    if (!cell || !LandblockId::on_map(cell.block().x(), cell.block().y())) return std::nullopt;
    for (const float number : {place->x, place->y, place->z, place->heading})
        if (!(std::abs(number) <= max_coordinate)) return std::nullopt;
    return Position{cell, {{place->x, place->y, place->z}, from_heading(place->heading)}};
}

acdream_position position_out(const std::optional<Position>& position) {
    if (!position) return {};
    const Vec3& origin = position->frame.origin;
    return {position->cell.value, origin.x(), origin.y(), origin.z(), heading_of(position->frame.rotation)};
}

std::size_t text_out(std::string_view text, char* out, std::size_t capacity) {
    if (out == nullptr || capacity == 0) return text.size();
    std::size_t size = std::min(text.size(), capacity - 1);
    while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80)
        --size;  // Never split a UTF-8 sequence.
    out[text.copy(out, size)] = '\0';
    return text.size();
}

}  // namespace acdream::plugin
