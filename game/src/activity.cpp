#include "activity.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/plugin-abi/host.hpp>
#include <acdream/world/cells.hpp>

namespace acdream::game {

Result<Start> Start::open(const Options::Path& folder, const std::optional<Place>& place, const Logger& log) {
    const auto home = plugin::program_folder();
    if (!home) return fail(home);
    const auto assets = world::Assets::open(folder.value_or(*home / "demo"), {.log = log});
    if (!assets) return fail(assets);
    const auto arrival = find_arrival(*assets, place);
    if (!arrival) return fail(arrival);
    return Start{*assets, folder, *arrival};
}

std::string describe_place(const world::Assets& assets, const Position& place) {
    const bool underground = place.cell.indoors() && world::is_dungeon(assets, place.cell.block());
    return fmt::format("{} - {}", underground ? "dungeon" : map_coordinates(place), to_string(place.cell));
}

}  // namespace acdream::game
