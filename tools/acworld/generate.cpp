#include "commands.hpp"

#include <acdream/demo/stress.hpp>
#include <acdream/tool/progress.hpp>

#include <cstdint>
#include <limits>

namespace acdream::acworld {

tool::Action generate_command(tool::Arguments& arguments) {
    const demo::Options defaults;
    const auto& folder =
        arguments.required("DIR", "The folder for the dats; it is made if need be", tool::parse_path);
    const auto& size =
        arguments.with_default("--size", "Landblocks along each side, round the town: 1 to 255 (the default)",
                               tool::number_between(1, map_blocks), defaults.size);
    const auto& seed = arguments.with_default(
        "--seed", "Shapes the terrain beyond the town's surroundings (default 1)",
        tool::number_between(std::uint32_t{0}, std::numeric_limits<std::uint32_t>::max()), defaults.seed);
    const auto& stress = arguments.flag(
        "--stress", "Add as many dungeons, models and images as retail has: 1 GB at the full size");
    const auto& force =
        arguments.flag("--force", "Replace a demo world even if it was changed since it was generated");
    return [&] {
        const tool::BusyIndicator busy{"generating"};
        return (stress ? demo::generate_stress : demo::generate)(folder, {size, seed, force});
    };
}

}  // namespace acdream::acworld
