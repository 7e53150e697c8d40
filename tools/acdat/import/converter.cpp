#include "converter.hpp"

#include "image/image_file.hpp"
#include "image/palette.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/tool/files.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace acdream::acdat {

using dat::PixelFormat;
using dat::detail::record_codec;

namespace {

std::unexpected<Error> wrong_dat(const dat::RecordKind& type, dat::DatKind kind) {
    return fail(
        "it is a {}, which does not belong in a {} dat; import into the folder of dats, without --dat",
        type.name, kind_name(kind));
}

/// The type that an id has in the other id space: the portal dat's for a cell dat, and the reverse.
const dat::detail::RecordCodec* colliding_codec(dat::DatKind kind, std::uint32_t id) {
    return record_codec(kind == dat::DatKind::cell ? dat::DatKind::portal : dat::DatKind::cell, id);
}

}  // namespace

bool type_belongs_in(dat::DatKind kind, std::uint32_t id) {
    const auto* codec = record_codec(kind, id);
    if (codec == nullptr) return false;
    if (kind == dat::DatKind::cell || id == dat::iteration_file_id) return true;
    if (kind == dat::DatKind::highres) return dat::RenderSurface::kind.holds(id);
    constexpr std::array<std::string_view, 3> language_types{"LayoutDesc", "StringTable", "LanguageInfo"};
    return (std::ranges::count(language_types, codec->kind.name) > 0) == (kind == dat::DatKind::language);
}

RecordConverter::RecordConverter(const dat::Container& dat, ConvertOptions options, Logger log)
    : dat_{dat}, options_{options}, log_{std::move(log)},
      types_{options.unchecked ? dat::PropertyTypes{} : dat::PropertyTypes::of(dat)} {}

Result<Bytes> RecordConverter::convert(const Source& source, const Bytes* old) const {
    const auto named = [&](Result<Bytes> bytes) -> Result<Bytes> {
        if (bytes) return bytes;
        return fail("{}: {}", detail::path_to_utf8(source.path), bytes.error().message);
    };
    if (const auto belongs = check_type(source.id); !belongs) return named(fail(belongs));
    const std::string extension = extension_of(source.path);
    Result<Bytes> bytes;
    if (extension == ".json") {
        const auto text = tool::read_text(source.path);
        if (!text) return fail(text);
        bytes = named(from_json(source.id, *text, old));
    } else {
        bytes = tool::read_file(source.path);
        if (bytes && is_image_extension(extension)) return named(from_image(source, *bytes, old));
    }
    if (!bytes || options_.unchecked || (old != nullptr && *bytes == *old)) return bytes;
    const auto checked = check(source.id, *bytes);
    if (checked) return bytes;
    if (type_name(dat_.kind(), source.id) != dat::RenderSurface::kind.name) return named(fail(checked));
    if (has_image_signature(*bytes)) return named(from_image(source, *bytes, old));
    if (extension == ".bin") return named(fail(checked));
    return named(
        fail("{}; if it is an image, save it as PNG, JPEG, TGA, BMP or DDS", checked.error().message));
}

/// Refuses a new record of a type that belongs in another dat. An entry that is there may be replaced.
Result<> RecordConverter::check_type(std::uint32_t id) const {
    const auto* codec = record_codec(dat_.kind(), id);
    if (codec == nullptr || options_.unchecked || type_belongs_in(dat_.kind(), id) || dat_.find(id))
        return {};
    // The id may also be a cell's, and then it does not tell the type.
    if (colliding_codec(dat_.kind(), id) != nullptr)
        return fail("{} is the id of a {} or of a cell dat's record, and neither belongs in a {} dat",
                    hex_id(id), codec->kind.name, kind_name(dat_.kind()));
    return wrong_dat(codec->kind, dat_.kind());
}

Result<Bytes> RecordConverter::from_json(std::uint32_t id, std::string_view json, const Bytes* old) const {
    const dat::RecordType* type = dat::record_type(dat_.kind(), id);
    if (type == nullptr) {
        if (const auto* other = colliding_codec(dat_.kind(), id)) return wrong_dat(other->kind, dat_.kind());
        return fail("{} is of a type that only raw bytes can fill", hex_id(id));
    }
    auto bytes = type->from_json(json, types_);
    if (!bytes) return fail("{}: {}", type->kind.name, bytes.error().message);
    if (old == nullptr || *bytes == *old || !record_codec(dat_.kind(), id)->check_id(id, *old)) return bytes;

    // JSON does not show stray padding, or bytes after the record's end.
    const auto shown = type->reencode(*old, types_);
    if (!shown) return bytes;
    if (*bytes == *shown) return *old;
    if (const auto [ours, rest] = std::ranges::mismatch(*shown, *old); ours == shown->end())
        bytes->insert(bytes->end(), rest, old->end());
    return bytes;
}

Result<Bytes> RecordConverter::from_image(const Source& source, ByteView file, const Bytes* old) const {
    if (type_name(dat_.kind(), source.id) != dat::RenderSurface::kind.name)
        return fail("{} is not the id of a RenderSurface, which an image needs", hex_id(source.id));
    auto decoded = decode_image(file, extension_of(source.path));
    if (!decoded) return fail(decoded);
    auto before = dat::decode<dat::RenderSurface>(old != nullptr ? *old : ByteView{});
    if (!before || before->id.value != source.id) before = dat::RenderSurface{};
    dat::RenderSurface surface = surface_for(source, std::move(*decoded), *before);
    surface.id = {source.id};
    surface.category = before->category;
    return dat::encode(surface);
}

dat::RenderSurface RecordConverter::surface_for(const Source& source, ImageFile file,
                                                const dat::RenderSurface& old) const {
    if (dat::is_paletted(old.format)) {
        const auto bytes = dat::detail::read_portal_record(dat_, old.default_palette.value);
        const auto palette = bytes ? dat::decode<dat::Palette>(*bytes) : fail(bytes);
        auto paletted =
            palette ? to_paletted(file.image, old, *palette, options_.keep_palette) : std::nullopt;
        if (paletted) return std::move(*paletted);
        log_.warning(fmt::format(
            "{} is stored in true colour, which dyes do not change: {}", detail::path_to_utf8(source.path),
            palette ? "it has colours that its palette lacks, and --keep-palette was not given"
                    : palette.error().message));
    }
    const bool terrain =
        old.format == PixelFormat::landscape_r8g8b8 || old.format == PixelFormat::landscape_alpha;
    // Direct3D takes only whole blocks, and terrain textures are blended pixel by pixel.
    if (file.compressed && file.image.width % 4 == 0 && file.image.height % 4 == 0 && !terrain)
        return std::move(*file.compressed);
    return dat::encode_pixels({}, file.image);
}

Result<> RecordConverter::check(std::uint32_t id, ByteView bytes) const {
    if (const auto* codec = record_codec(dat_.kind(), id)) {
        if (const auto again = codec->reencode(bytes, types_); !again)
            return fail("not a {}: {}", codec->kind.name, again.error().message);
        return codec->check_id(id, bytes);
    }
    // An id of no type here may be a record that belongs in the other kind of dat.
    const auto* codec = colliding_codec(dat_.kind(), id);
    if (codec != nullptr && !dat_.find(id) && codec->check_id(id, bytes) && codec->reencode(bytes, types_))
        return wrong_dat(codec->kind, dat_.kind());
    return {};
}

}  // namespace acdream::acdat
