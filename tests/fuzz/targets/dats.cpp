#include "record_types.hpp"
#include "targets.hpp"

#include <acdream/dat/image.hpp>
#include <acdream/dat/writer.hpp>

namespace acdream::fuzz {
namespace {

/// Whether they differ only as docs/records.md allows: in padding, truth values and what follows the end.
/// After a packed number that was not in its usual form, nothing lines up.
bool is_faithful(const dat::RecordKind& kind, ByteView read, ByteView written) {
    // The low half of these two's ids follows from the type.
    const bool is_of_block =
        kind.name == dat::Landblock::kind.name || kind.name == dat::LandblockInfo::kind.name;
    constexpr std::uint8_t long_form = 0x80;
    for (std::size_t at = is_of_block ? 2 : 0; at < std::min(read.size(), written.size()); ++at) {
        if (read[at] == written[at]) continue;
        if (read[at] >= long_form || (at + 1 < read.size() && read[at + 1] >= long_form)) return true;
        // An id from 0x4000 on can be read from one word, but is written in two.
        if (written[at] == long_form && read[at] >= long_form / 2) return true;
        if (written[at] > 1) return false;
    }
    return written.size() <= read.size();
}

bool is_whole(const Result<dat::Image>& image) {
    if (!image) return false;
    require(std::max(image->width, image->height) <= dat::max_image_side, "an image keeps to the limit");
    require(std::ssize(image->rgba) == std::ptrdiff_t{4} * image->width * image->height,
            "it has all its pixels");
    return true;
}

}  // namespace

bool try_container(const FuzzContext& context, ByteView input) {
    const auto dat = dat::Container::open(context.file("fuzzed.dat", input));
    if (!dat) return false;
    bool sound = dat->iteration().has_value();
    const auto entries = dat->list();
    if (!entries) return false;
    for (const dat::Entry& entry : *entries) {
        Bytes scratch;
        const auto listed = dat->read(entry, scratch);
        const auto found = dat->read(entry.id);
        require(listed.has_value() == found.has_value(), "what is listed is found");
        require(!listed || std::ranges::equal(*listed, *found), "an entry has the same bytes either way");
        sound = sound && listed;
    }
    auto copy = dat::DatWriter::from(*dat);
    const auto path = context.cleared("copy.dat");
    if (!copy || !copy->save(path)) return false;
    const auto saved = dat::Container::open(path).value();
    for (const dat::Entry& entry : *entries) {
        if (const auto bytes = dat->read(entry.id)) require(saved.read(entry.id) == *bytes, "a copy is true");
    }
    return sound;
}

bool try_records(const FuzzContext&, ByteView input) {
    bool exact = true;
    for (const Piece& piece : split_pieces(input)) {
        const RecordType& type = record_types[piece.tag % record_types.size()];
        const auto written = type.rewritten(piece.bytes);
        exact = exact && written && *written == piece.bytes;
        if (!written) continue;
        const std::string name{type.kind.name};
        if (!*written) require(false, name + " can be written once read: " + written->error().message);
        require(is_faithful(type.kind, piece.bytes, **written), name + " is written as it was read");
        const auto again = type.rewritten(**written);
        require(again && *again == **written, name + " is exact the second time");
    }
    return exact;
}

/// The tag says: a RenderSurface, the same as a clip map, or a PNG or JPEG file.
bool try_image(const FuzzContext&, ByteView input) {
    static const dat::Palette palette{.colors = std::vector<dat::Color>(2048)};
    return std::ranges::all_of(split_pieces(input), [](const Piece& piece) {
        if (piece.tag > 1) return is_whole(dat::decode_image_file(piece.bytes));
        const auto surface = dat::decode<dat::RenderSurface>(piece.bytes);
        return surface && is_whole(dat::decode_pixels(*surface, &palette, piece.tag == 1));
    });
}

bool try_sound(const FuzzContext&, ByteView input) {
    const auto wave = dat::decode<dat::Wave>(input);
    if (!wave) return false;
    const auto samples = dat::decode_samples(*wave);
    if (!samples) return false;
    require(samples->channels > 0 && samples->sample_rate > 0, "a sound can be played");
    require(samples->values.size() % samples->channels == 0, "its frames are whole");
    return true;
}

}  // namespace acdream::fuzz
