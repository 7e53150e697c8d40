#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/output_guard.hpp>
#include <acdream/base/detail/printable.hpp>
#include <acdream/base/detail/progress.hpp>
#include <acdream/base/detail/replace_file.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/tool/files.hpp>

#include <algorithm>

namespace acdream::acdat {
namespace {

using dat::detail::RecordCodec;

/// Reads entries, and refuses a damaged record that would replace a good copy.
class EntryReader {
public:
    explicit EntryReader(const dat::Container& dat) : dat_{dat}, types_{dat::PropertyTypes::of(dat)} {}

    /// Returns the bytes to write to `file`. A record with another id is returned, with a warning, if it
    /// replaces nothing: a container may hold any bytes under any id.
    [[nodiscard]] Result<Bytes> read(std::uint32_t id, const std::filesystem::path& file) {
        auto bytes = dat_.read(id);
        const RecordCodec* codec = dat::detail::record_codec(dat_.kind(), id);
        if (!bytes || codec == nullptr) return bytes;
        const auto is_zero = [](std::uint8_t byte) { return byte == 0; };
        if (std::ranges::all_of(*bytes, is_zero)) return dat::detail::read_record(dat_, id);

        const auto describe = [&](const Error& cause) {
            return fmt::format("{}: {} {}: {}", path_to_utf8(dat_.path()), codec->kind.name, hex_id(id),
                               cause.message);
        };
        const auto refuse = [&](const Error& cause) {
            return fail("{}; {} is kept", describe(cause), path_to_utf8(file));
        };
        std::error_code ignored;
        const bool replaces = is_regular_file(file, ignored);
        if (const auto own = codec->check_id(id, *bytes); !own) {
            if (replaces && tool::read_file(file).value_or(Bytes{}) != *bytes) return refuse(own.error());
            report(describe(own.error()) + "; it is damaged, and is written as it is");
        } else if (const auto decoded = replaces ? codec->reencode(*bytes, types_) : Bytes{}; !decoded) {
            const auto old = tool::read_file(file);
            if (old && codec->reencode(*old, types_)) return refuse(decoded.error());
        }
        return bytes;
    }

    /// Prints a fault on stderr, unless 50 have been printed.
    void report(std::string_view fault) {
        constexpr std::size_t max_shown = 50;
        if (reported_++ < max_shown) fmt::print(stderr, "{}\n", detail::printable(fault));
    }

private:
    const dat::Container& dat_;
    dat::PropertyTypes types_;
    std::size_t reported_ = 0;
};

/// Writes each entry to a file. A damaged entry costs only itself, so that the rest can be saved.
Result<> extract_entries(const EntrySelection::Selected& selected, const std::filesystem::path& folder,
                         const detail::OutputGuard& guard) {
    detail::Progress progress{"extracting", selected.entries.size()};
    EntryReader reader{selected.dat};
    std::size_t damaged = 0;
    for (const dat::Entry& entry : selected.entries) {
        const std::filesystem::path file = folder / fmt::format("{:08X}.bin", entry.id);
        if (const auto bytes = reader.read(entry.id, file)) {
            if (auto allowed = guard.check(file); !allowed) return allowed;
            // Waiting for the disk each time would be too slow for the 800,000 entries of a cell dat.
            if (auto written = detail::replace_file(file, *bytes, {.sync = false}); !written) return written;
        } else {
            if (auto intact = selected.dat.check_unchanged(); !intact) return intact;
            reader.report(bytes.error().message);
            ++damaged;
        }
        progress.advance();
    }
    if (damaged > 0)
        return fail("{}: {} of {} entries are damaged, and were not written",
                    path_to_utf8(selected.dat.path()), damaged, selected.entries.size());
    return {};
}

}  // namespace

tool::Action extract_command(tool::Arguments& arguments) {
    const EntrySelection selection{arguments};
    const auto& folder = arguments.output("-o,--output", "The folder to write in");
    const auto& guard = arguments.guard();
    return [selection, &folder, &guard]() -> Result<> {
        const auto selected = selection.open();
        if (!selected) return fail(selected);
        if (auto made = tool::make_folder(folder); !made) return made;
        return extract_entries(*selected, folder, guard);
    };
}

}  // namespace acdream::acdat
