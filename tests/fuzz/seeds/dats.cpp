#include "seeds.hpp"
#include "support/scratch_folder.hpp"
#include "targets/record_types.hpp"

#include <acdream/dat/image.hpp>
#include <acdream/dat/writer.hpp>
#include <acdream/demo/landmarks.hpp>

#include <stb_image_write.h>
#include <zlib.h>

#include <numeric>

namespace acdream::fuzz {
namespace {

Bytes after_word(std::uint32_t word, ByteView rest) {
    Bytes bytes(sizeof word + rest.size());
    std::memcpy(bytes.data(), &word, sizeof word);
    std::ranges::copy(rest, bytes.begin() + sizeof word);
    return bytes;
}

std::size_t type_of(dat::DatKind kind, std::uint32_t id) {
    constexpr int cell_types = 3;
    if (kind == dat::DatKind::cell)
        return std::min(dat::Landblock::cell_index - CellId{id}.index(), cell_types - 1);
    return std::find_if(record_types.begin() + cell_types, record_types.end(),
                        [&](const RecordType& type) { return type.kind.holds(id); }) -
           record_types.begin();
}

/// The demo world has no records that nest.
void add_nested_records(Seeds& seeds) {
    const auto add = [&](const auto& record) {
        const std::size_t type = type_of(dat::DatKind::portal, record.kind.first);
        seeds.add_piece("records", {static_cast<std::uint8_t>(type), dat::encode(record).value()});
    };
    const auto property = [](dat::PropertyType type, dat::PropertyValue value) {
        return dat::Property{std::to_underlying(type), type, std::move(value)};
    };
    dat::PropertyTable members;
    members.add(8, property(dat::PropertyType::string_info, dat::StringInfo{}));
    dat::DbProperties collection;
    collection.properties.add(
        17, property(dat::PropertyType::array, std::vector{property(dat::PropertyType::structure, members)}));
    add(collection);

    dat::LayoutElement child{.base_state = {.properties = members, .media = {{dat::media::Image{}}}}, .x = 1};
    child.states.add(1, child.base_state);
    dat::Layout layout;
    layout.elements.add(1, {});
    layout.elements.entries[0].value.children.add(2, child);
    add(layout);

    dat::MasterProperty list;
    list.properties.add(1, {.default_value = true});
    add(list);
    add(dat::ObjectHierarchy{.root = {.children = {{.name = "Menu", .children = {{.weenie = 1}}}}}});
}

/// A blank one of each type, and the demo world's first few.
void add_records(Seeds& seeds) {
    add_nested_records(seeds);
    constexpr std::size_t largest = 48 << 10, of_each_type = 12;
    for (std::uint8_t type = 0; const RecordType& each : record_types) {
        if (const auto blank = each.blank()) seeds.add_piece("records", {type, *blank});
        ++type;
    }
    const auto dats = dat::Dats::open(ACDREAM_DEMO_DIR).value();
    std::array<std::size_t, record_types.size()> taken{};
    for (const dat::DatKind kind : {dat::DatKind::portal, dat::DatKind::cell}) {
        const bool is_cell = kind == dat::DatKind::cell;
        const auto entries = dats.container(kind)->list().value();
        for (const dat::Entry& entry : entries) {
            const LandblockId block = CellId{entry.id}.block();
            if (is_cell && block != demo::town_block && block != demo::dungeon_block) continue;
            const std::size_t type = type_of(kind, entry.id);
            if (type == taken.size() || entry.size > largest || (++taken[type] > of_each_type && !is_cell))
                continue;
            const Bytes bytes = dats.container(kind)->read(entry.id).value();
            seeds.add_piece("records", {static_cast<std::uint8_t>(type), bytes});
            if (entry.id == dat::iteration_file_id) continue;
            if (dat::Wave::kind.holds(entry.id) && !is_cell) continue;
            if (dat::RenderSurface::kind.holds(entry.id) && !is_cell) continue;
            seeds.add_piece("world", {is_cell, after_word(entry.id, bytes)});
        }
    }
}

/// One whose directory is a leaf, and one of two levels. The first entry of each is compressed.
void add_containers(Seeds& seeds) {
    const Bytes plain(600, 7);
    Bytes packed(plain.size());
    uLongf size = packed.size();
    compress(packed.data(), &size, plain.data(), plain.size());
    packed.resize(size);
    constexpr std::uint32_t first_id = 0x12345600;
    for (const std::uint32_t entries : {3, 63}) {
        dat::DatWriter writer{dat::DatKind::cell};
        writer.add(first_id, after_word(plain.size(), packed));
        for (std::uint32_t index = 1; index < entries; ++index)
            writer.add(first_id + index, Bytes(index < 3 ? 300 : index, 1));
        const auto path = seeds.next("container");
        writer.save(path).value();

        std::fstream file{path, std::ios::binary | std::ios::in | std::ios::out};
        const Bytes stored{std::istreambuf_iterator{file}, {}};
        const auto id = std::ranges::search(stored, after_word(first_id, {})).begin();
        file.seekp(id - stored.begin() - static_cast<std::ptrdiff_t>(offsetof(dat::Entry, id)));
        file.put(dat::Entry::compressed);
    }
}

void add_images(Seeds& seeds) {
    constexpr int side = 8;
    Bytes pixels(std::size_t{side} * side * 4);
    for (std::size_t at = 0; at < pixels.size(); at += 2) pixels[at] = static_cast<std::uint8_t>(at);
    using enum dat::PixelFormat;
    dat::RenderSurface surface{.width = side, .height = side, .data = pixels};
    for (const auto format : {r8g8b8, a8r8g8b8, r5g6b5, a4r4g4b4, a8, p8, index16, landscape_r8g8b8,
                              landscape_alpha, dxt1, dxt3, dxt5}) {
        surface.format = format;
        seeds.add_piece("images", {format == p8, dat::encode(surface).value()});
    }
    const auto append = [](void* file, void* data, int size) {
        std::copy_n(static_cast<std::uint8_t*>(data), size, std::back_inserter(*static_cast<Bytes*>(file)));
    };
    Bytes png;
    stbi_write_png_to_func(append, &png, side, side, 4, pixels.data(), 0);
    seeds.add_piece("images", {2, png});
    surface = {.format = jpeg};
    stbi_write_jpg_to_func(append, &surface.data, side, side, 4, pixels.data(), 80);
    seeds.add_piece("images", {0, dat::encode(surface).value()});
}

void add_sounds(Seeds& seeds) {
    dat::Samples samples{.sample_rate = 11025, .values = std::vector<std::int16_t>(64)};
    std::iota(samples.values.begin(), samples.values.end(), 0);
    for (samples.channels = 1; samples.channels <= 2; ++samples.channels)
        seeds.add("sounds", dat::encode(dat::encode_samples({dat::Wave::kind.first}, samples)).value());

    // Silent frames of MPEG-1 layer 3: mono, at 32 kbit/s and 32 kHz.
    constexpr std::size_t frame_size = 144;
    dat::Wave mp3 = dat::encode_samples({dat::Wave::kind.first}, {.sample_rate = 32000, .channels = 1});
    mp3.header[0] = 0x55;
    for (int frame = 0; frame < 4; ++frame)
        std::ranges::copy(after_word(0xC018FBFF, Bytes(frame_size - 4)), std::back_inserter(mp3.data));
    seeds.add("sounds", dat::encode(mp3).value());
}

}  // namespace

void add_dat_seeds(Seeds& seeds) {
    add_records(seeds);
    add_containers(seeds);
    add_images(seeds);
    add_sounds(seeds);
}

}  // namespace acdream::fuzz
