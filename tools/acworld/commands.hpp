#pragma once

#include <acdream/tool/command.hpp>
#include <acdream/world/assets.hpp>

namespace acdream::acworld {

tool::Declare generate_command;
tool::Declare terrain_command;
tool::Declare height_command;
tool::Declare scenery_command;
tool::Declare map_command;
tool::Declare simulate_command;

/// Opens the dats, with warnings going to stderr.
[[nodiscard]] inline Result<world::Assets> open_assets(const std::filesystem::path& folder) {
    return world::Assets::open(folder, {.log = Logger::to_stderr(LogLevel::warning)});
}

}  // namespace acdream::acworld
