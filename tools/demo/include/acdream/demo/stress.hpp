#pragma once

#include <acdream/demo/generate.hpp>
#include <acdream/demo/landmarks.hpp>

namespace acdream::demo {

/// The middle of the stress world's largest dungeon, which has `great_dungeon_cells` whatever the size.
inline constexpr Landmark great_dungeon{CellId::in(LandblockId{0x00D1}, 0x100 + 32 * 65 + 32),
                                        {320, -320, 0}};
inline constexpr std::uint32_t great_dungeon_cells = 4213;

/// Writes the demo world, and as many more cells, models and images as retail has: in proportion to the area,
/// at a smaller size. It is for measuring, and not meant to look good.
[[nodiscard]] Result<> generate_stress(const std::filesystem::path& folder, const Options& options = {});

}  // namespace acdream::demo
