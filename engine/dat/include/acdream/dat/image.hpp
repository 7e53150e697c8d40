#pragma once

#include <acdream/dat/dats.hpp>
#include <acdream/dat/texture.hpp>

#include <cstdint>

namespace acdream::dat {

/// The maximum width or height of an image, in pixels.
inline constexpr int max_image_side = 8192;

/// An RGBA image: four bytes a pixel, top row first, alpha not premultiplied.
struct Image {
    int width = 0;
    int height = 0;
    Bytes rgba;
};

/// Converts a stored image to RGBA. Paletted formats need `palette`; in a clip map their indices 0 to 7 are
/// transparent. Formats that hold only alpha give white with that alpha.
[[nodiscard]] Result<Image> decode_pixels(const RenderSurface& surface, const Palette* palette = nullptr,
                                          bool clip_map = false);

/// Converts an image to a RenderSurface in the format `a8r8g8b8`.
[[nodiscard]] RenderSurface encode_pixels(Id<RenderSurface> id, const Image& image);

/// Decodes the bytes of a PNG or JPEG file, ignoring any EXIF rotation.
[[nodiscard]] Result<Image> decode_image_file(ByteView file);
/// Encodes an image as a PNG file.
[[nodiscard]] Result<Bytes> png_file(const Image& image);

/// Chooses the best of a texture's images that these dats hold.
[[nodiscard]] Result<Id<RenderSurface>> pick_image(const Dats& dats, const SurfaceTexture& texture);

/// Loads and decodes an image, with `palette` or else its default one.
[[nodiscard]] Result<Image> load_image(const Dats& dats, Id<RenderSurface> id, Id<Palette> palette = {},
                                       bool clip_map = false);
/// Loads and decodes a texture's best image.
[[nodiscard]] Result<Image> load_image(const Dats& dats, Id<SurfaceTexture> id, Id<Palette> palette = {},
                                       bool clip_map = false);
/// Loads and decodes a Surface's image. One without a texture gives one pixel of its colour.
[[nodiscard]] Result<Image> load_image(const Dats& dats, Id<Surface> id);

}  // namespace acdream::dat
