#include "records.hpp"

#include "entries.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/dat/detail/verify.hpp>
#include <acdream/dat/image.hpp>
#include <acdream/dat/sound.hpp>

namespace acdream::game::check {
namespace {

std::string_view format_name(dat::PixelFormat format) {
    using enum dat::PixelFormat;
    switch (format) {
    case r8g8b8: return "R8G8B8";
    case a8r8g8b8: return "A8R8G8B8";
    case r5g6b5: return "R5G6B5";
    case a4r4g4b4: return "A4R4G4B4";
    case a8: return "A8";
    case p8: return "P8";
    case index16: return "INDEX16";
    case landscape_r8g8b8: return "LSCAPE_R8G8B8";
    case landscape_alpha: return "LSCAPE_ALPHA";
    case jpeg: return "JPEG";
    case dxt1: return "DXT1";
    case dxt3: return "DXT3";
    case dxt5: return "DXT5";
    default: return "other formats";
    }
}

/// 64-bit FNV-1a of the width and height, as little-endian words, and then the RGBA bytes.
/// The published hashes come from a decoder that leaves the low bits of R5G6B5 clear and makes DXT1's
/// transparent black opaque, so our pixels are first changed to match.
std::uint64_t pixel_hash(const dat::Image& image, dat::PixelFormat format) {
    std::array<std::uint8_t, 4> kept{0xFF, 0xFF, 0xFF, 0xFF}, set{};
    if (format == dat::PixelFormat::r5g6b5) kept = {0xF8, 0xFC, 0xF8, 0xFF};
    if (format == dat::PixelFormat::dxt1) set = {0, 0, 0, 0xFF};

    std::uint64_t hash = 0xCBF29CE484222325;
    const auto add = [&](int byte) { hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3; };
    for (const int side : {image.width, image.height}) {
        for (int shift = 0; shift < 32; shift += 8) add(side >> shift);
    }
    for (std::size_t at = 0; at < image.rgba.size(); ++at) add((image.rgba[at] & kept[at % 4]) | set[at % 4]);
    return hash;
}

/// Nothing if the record is damaged, which `check_records` reports.
template <class Record>
std::optional<Record> read_record(const dat::Container& container, std::uint32_t id) {
    const auto bytes = dat::detail::read_record(container, id);
    if (!bytes) return std::nullopt;
    auto record = dat::decode<Record>(*bytes);
    return record ? std::optional{std::move(*record)} : std::nullopt;
}

/// Fails with `Error::absent` if the dats lack the image's default palette.
Result<dat::Image> decode_image(const dat::Dats& dats, const dat::RenderSurface& stored) {
    if (!dat::is_paletted(stored.format)) return dat::decode_pixels(stored);
    const auto palette = dats.load(stored.default_palette);
    if (palette) return dat::decode_pixels(stored, &*palette);
    return std::unexpected{
        Error{fmt::format("RenderSurface {}: {}", to_string(stored.id), palette.error().message),
              palette.error().absent}};
}

}  // namespace

Section check_records(const dat::Dats& dats) {
    Section section;
    dat::detail::Verification verified;
    for (const dat::DatKind file : all_dats) {
        const dat::Container* container = dats.container(file);
        if (container == nullptr) continue;
        if (const auto added = verified.add(*container); !added) section.failures.add(added.error().message);
    }
    for (const std::string& fault : verified.faults) section.failures.add(fault);
    section.failures.add_count(verified.fault_count - verified.faults.size());

    std::size_t good = verified.padded;
    std::string failing;
    for (const auto& [name, tally] : verified.types) {
        good += tally.exact;
        if (const std::size_t rest = tally.decoded + tally.failed - tally.exact; rest > 0)
            failing += fmt::format(", {} {}", name, rest);
    }
    // The errors that are listed may all be of one type.
    if (verified.fault_count > section.failures.kept().size())
        section.notes.add("not exact, by type: " + failing.substr(2));
    section.summary =
        fmt::format("{} of {} decode and encode again to the same bytes", good, good + verified.fault_count);
    if (verified.unknown > 0)
        section.notes.add(
            fmt::format("entries of no known type, which were only read: {}", verified.unknown));
    return section;
}

Section check_media(const dat::Dats& dats, Census& census) {
    Section section;
    std::mutex mutex;
    std::size_t images = 0, sounds = 0;
    for (const dat::DatKind file : {dat::DatKind::portal, dat::DatKind::highres}) {
        const auto ids = ids_of(dats, file, dat::RenderSurface::kind);
        for_each_id(fmt::format("{} images", name_of(file)), ids, [&](std::uint32_t id) {
            const auto stored = read_record<dat::RenderSurface>(*dats.container(file), id);
            if (!stored) return;
            const auto image = decode_image(dats, *stored);
            if (!image)
                return (image.error().absent ? section.notes : section.failures).add(image.error().message);
            const std::uint64_t hash = pixel_hash(*image, stored->format);
            const std::scoped_lock lock{mutex};
            Sums& sums = census[{file, format_name(stored->format)}];
            ++sums["images"];
            sums["pixel hash"] += hash;
            ++images;
        });
    }
    for_each_id("sounds", ids_of(dats, dat::DatKind::portal, dat::Wave::kind), [&](std::uint32_t id) {
        const auto wave = read_record<dat::Wave>(*dats.container(dat::DatKind::portal), id);
        if (!wave) return;
        if (const auto samples = dat::decode_samples(*wave); !samples)
            return section.failures.add(samples.error().message);
        const std::scoped_lock lock{mutex};
        ++sounds;
    });
    section.summary = fmt::format("{} images and {} sounds decode", images, sounds);
    return section;
}

}  // namespace acdream::game::check
