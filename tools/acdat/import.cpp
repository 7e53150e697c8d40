#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/dat/writer.hpp>
#include <acdream/tool/files.hpp>
#include <acdream/tool/text.hpp>

#include <boost/interprocess/sync/file_lock.hpp>

#include <fstream>
#include <memory>

namespace acdream::acdat {
namespace {

namespace fs = std::filesystem;

/// ACE keeps a list for each iteration up to the dat's. Retail's newest is 2,072.
constexpr std::uint32_t max_iteration = 1'000'000;
/// What `--iteration next` is read as.
constexpr std::uint32_t next_iteration = 0;

struct Import {
    std::uint32_t id = 0;
    fs::path source;
    std::optional<std::uint32_t> iteration;
    bool unchecked = false;
};

Result<std::uint32_t> parse_iteration(std::string_view text) {
    if (tidied(text) == "next") return next_iteration;
    return tool::number_between(1U, max_iteration)(text);
}

Result<fs::path> choose_dat(const DatSelection& selection, std::uint32_t id) {
    const auto dats = selection.open();
    if (!dats) return fail(dats);
    const auto holders = dats->size() == 1 ? dats : DatSelection::holders(*dats, id);
    if (!holders) return fail(holders);
    if (holders->size() != 1) {
        return fail("{} is in {} of the dats in {}: say with --dat which is to have it", hex_id(id),
                    holders->empty() ? "none" : "more than one", selection.path.string());
    }
    return holders->front().path();
}

/// A lock on a file that exists only while it is held or waited for.
class Turn {
public:
    /// Null if the file cannot be made.
    static std::unique_ptr<Turn> wait_for(const fs::path& file) {
        while (std::ofstream{file, std::ios::app}) {
            // The holder removes the file, and a third import may make another. The stamp tells them apart.
            std::error_code gone;
            fs::last_write_time(file, fs::file_time_type::clock::now(), gone);
            const auto stamp = fs::last_write_time(file, gone);
            if (gone) continue;
            auto lock = open_unless_gone(file);
            if (!lock) continue;
            lock->lock();
            if (fs::last_write_time(file, gone) == stamp)
                return std::make_unique<Turn>(file, std::move(*lock));
        }
        return nullptr;
    }

    Turn(fs::path file, boost::interprocess::file_lock lock)
        : file_{std::move(file)}, lock_{std::move(lock)} {}
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        std::error_code ignored;
        fs::remove(file_, ignored);
    }

private:
    static std::optional<boost::interprocess::file_lock> open_unless_gone(const fs::path& file) {
        try {
            return boost::interprocess::file_lock{file.c_str()};
        } catch (const boost::interprocess::interprocess_exception& error) {
            if (error.get_error_code() != boost::interprocess::not_found_error) throw;
            return std::nullopt;
        }
    }

    fs::path file_;
    boost::interprocess::file_lock lock_;
};

/// Waits for other imports into this dat, and removes what a killed one left behind.
Result<std::unique_ptr<Turn>> take_turn(const fs::path& dat) {
    const fs::path real = fs::canonical(dat);
    if ((fs::status(real).permissions() & fs::perms::owner_write) == fs::perms::none) {
        return fail("{}: the file is read-only", dat.string());
    }
    auto turn = Turn::wait_for(fs::path{real} += ".lock");
    if (!turn) return fail("{}: its folder cannot be written to", dat.string());
    for (const fs::directory_entry& item : fs::directory_iterator{real.parent_path()}) {
        const fs::path& file = item.path();
        if (file.extension() == dat::partial_extension && file.stem().stem() == real.filename())
            fs::remove(file);
    }
    return turn;
}

Result<dat::Bytes> bytes_from_json(const dat::RecordType* type, const dat::PropertyTypes& types,
                                   const Import& import) {
    if (type == nullptr) return fail("{} is of a type that only raw bytes can fill", hex_id(import.id));
    const auto text = tool::read_text(import.source);
    if (!text) return fail(text);
    auto bytes = type->from_json(*text, types);
    if (!bytes) return fail("{}: {}: {}", import.source.string(), type->kind.name, bytes.error().message);
    return bytes;
}

Result<dat::Bytes> bytes_from_image(const dat::Container& dat, const Import& import) {
    if (type_name(dat.kind(), import.id) != dat::RenderSurface::kind.name) {
        return fail("{} is not the id of a RenderSurface, which an image needs", hex_id(import.id));
    }
    const auto image = tool::read_image(import.source);
    if (!image) return fail(image);
    dat::RenderSurface surface = dat::encode_pixels({import.id}, *image);
    if (const auto bytes = dat.read(import.id)) {
        if (const auto old = dat::decode<dat::RenderSurface>(*bytes)) surface.category = old->category;
    }
    return dat::encode(surface);
}

Result<> check_record(const dat::detail::RecordCodec& codec, const dat::PropertyTypes& types,
                      const Import& import, dat::ByteView bytes) {
    if (const auto again = codec.reencode(bytes, types); !again) {
        return fail("{}: not a {}: {}", import.source.string(), codec.kind.name, again.error().message);
    }
    if (const auto own_id = codec.check_id(import.id, bytes); !own_id)
        return fail("{}: {}", import.source.string(), own_id.error().message);
    return {};
}

Result<dat::Bytes> record_bytes(const dat::Container& dat, const Import& import) {
    const dat::RecordType* type = dat::record_type(dat.kind(), import.id);
    const std::string extension = extension_of(import.source);
    if (extension == ".png" || extension == ".jpg" || extension == ".jpeg")
        return bytes_from_image(dat, import);
    const auto types = import.unchecked ? dat::PropertyTypes{} : dat::PropertyTypes::of(dat);
    auto bytes = extension == ".json" ? bytes_from_json(type, types, import) : tool::read_file(import.source);
    if (!bytes || type == nullptr || import.unchecked) return bytes;
    const auto* codec = dat::detail::record_codec(dat.kind(), import.id);
    if (const auto checked = check_record(*codec, types, import, *bytes); !checked) return fail(checked);
    return bytes;
}

/// The dat is closed again when this returns, as it must be before Windows replaces it.
Result<dat::DatWriter> edited(const fs::path& path, const Import& import, std::string& summary) {
    const auto dat = dat::Container::open(path);
    if (!dat) return fail(dat);
    auto bytes = record_bytes(*dat, import);
    if (!bytes) return fail(bytes);
    const auto newest = dat->iteration();
    if (!newest) return fail(newest);
    auto writer = dat::DatWriter::from(*dat);
    if (!writer) return writer;

    const auto old = dat->find(import.id);
    std::uint32_t iteration = import.iteration.value_or(old ? old->iteration : *newest);
    if (import.iteration == next_iteration) iteration = *newest + 1;
    if (import.iteration && iteration > *newest) writer->set_iteration(iteration);
    writer->add(import.id, std::move(*bytes), iteration);
    summary = fmt::format("{}: {} {} at iteration {}", path.string(), old ? "replaced" : "added",
                          hex_id(import.id), iteration);
    return writer;
}

}  // namespace

tool::Action import_command(tool::Arguments& arguments) {
    const DatSelection selection{arguments};
    const auto& id = arguments.required("ID", "The record to add or replace", parse_id);
    const auto& source =
        arguments.required("FILE", "A .json from dump, a .png or .jpg, or else raw bytes", tool::parse_path);
    const auto& iteration = arguments.optional(
        "--iteration", "A number, or next: the entry's iteration, to which the dat's is raised",
        parse_iteration);
    const bool& unchecked =
        arguments.flag("--unchecked", "Take bytes that do not decode, or that hold another id");
    return [&, selection]() -> Result<> {
        if (id == dat::iteration_file_id)
            return fail("{} is the iteration file, which --iteration changes", hex_id(id));
        const auto path = choose_dat(selection, id);
        if (!path) return fail(path);
        const auto turn = take_turn(*path);
        if (!turn) return fail(turn);
        std::string summary;
        auto writer = edited(*path, {id, source, iteration, unchecked}, summary);
        if (!writer) return fail(writer);
        if (auto saved = writer->save(*path); !saved) return saved;
        fmt::print("{}\n", summary);
        return {};
    };
}

}  // namespace acdream::acdat
