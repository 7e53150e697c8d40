#pragma once

#include <acdream/dat/image.hpp>

#include <optional>
#include <string_view>

// The image files that users import. An error gives only the cause.

namespace acdream::acdat {

/// The contents of an image file.
struct ImageFile {
    dat::Image image;
    /// The file's own DXT blocks, if it has them, as a RenderSurface without an id.
    std::optional<dat::RenderSurface> compressed;
};

/// Whether a lower-case extension, such as `.png`, is that of an image format, readable or not.
[[nodiscard]] bool is_image_extension(std::string_view extension);
/// Whether a file starts with the signature of an image format, readable or not.
[[nodiscard]] bool has_image_signature(ByteView file);

/// Decodes a PNG, JPEG, TGA, BMP or DDS file, upright. The signature decides the format; `extension` counts
/// only for a file that has none. The error for any other format names it.
[[nodiscard]] Result<ImageFile> decode_image(ByteView file, std::string_view extension);

}  // namespace acdream::acdat
