#pragma once

#include "authoring/canvas.hpp"

// Textures that tile, each made from a darker and a lighter colour.

namespace acdream::demo::patterns {

using Pattern = Canvas (*)(int size, Color dark, Color light);

Canvas mottled(int size, Color dark, Color light);
Canvas grass(int size, Color dark, Color light);
Canvas meadow(int size, Color dark, Color light);
Canvas gravel(int size, Color dark, Color light);
Canvas ripples(int size, Color dark, Color light);
Canvas water(int size, Color dark, Color light);
Canvas rock(int size, Color dark, Color light);
Canvas cobbles(int size, Color dark, Color light);
Canvas flagstones(int size, Color dark, Color light);
Canvas masonry(int size, Color dark, Color light);
Canvas shingles(int size, Color dark, Color light);
Canvas planks(int size, Color dark, Color light);
/// Upright fibres: bark, thatch and fur.
Canvas fibres(int size, Color dark, Color light);

}  // namespace acdream::demo::patterns
