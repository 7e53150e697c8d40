#pragma once

#include <acdream/dat/image.hpp>

#include <optional>

namespace acdream::acdat {

/// Converts an image to the paletted format of `old`, whose default palette is `palette`. A pixel whose
/// colour is unchanged keeps its index, since dyes tell equal colours apart. A colour that the palette lacks
/// becomes the nearest that `old` uses if `approximate` is set, and otherwise there is no result.
[[nodiscard]] std::optional<dat::RenderSurface> to_paletted(const dat::Image& image,
                                                            const dat::RenderSurface& old,
                                                            const dat::Palette& palette, bool approximate);

}  // namespace acdream::acdat
