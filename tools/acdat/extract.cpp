#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/output_guard.hpp>
#include <acdream/base/detail/progress.hpp>
#include <acdream/base/detail/replace_file.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/tool/files.hpp>

#include <algorithm>

namespace acdream::acdat {
namespace {

/// Reads an entry. A record that is all zeros is damaged, and must not replace a good copy.
Result<Bytes> read_entry(const dat::Container& dat, const dat::Entry& entry) {
    auto bytes = dat.read(entry.id);
    const auto is_zero = [](std::uint8_t byte) { return byte == 0; };
    return bytes && std::ranges::all_of(*bytes, is_zero) ? dat::detail::read_record(dat, entry.id) : bytes;
}

/// Writes each entry to a file. A damaged entry costs only itself, so that the rest can be saved.
Result<> extract_entries(const EntrySelection::Selected& selected, const std::filesystem::path& folder,
                         const detail::OutputGuard& guard) {
    detail::Progress progress{"extracting", selected.entries.size()};
    std::optional<Error> first_fault;
    std::size_t damaged = 0;
    for (const dat::Entry& entry : selected.entries) {
        const std::filesystem::path file = folder / fmt::format("{:08X}.bin", entry.id);
        if (const auto bytes = read_entry(selected.dat, entry)) {
            if (auto allowed = guard.check(file); !allowed) return allowed;
            // Waiting for the disk each time would be too slow for the 800,000 entries of a cell dat.
            if (auto written = detail::replace_file(file, *bytes, {.sync = false}); !written) return written;
        } else {
            if (auto intact = selected.dat.check_unchanged(); !intact) return intact;
            if (damaged++ == 0) first_fault = bytes.error();
        }
        progress.advance();
    }
    if (first_fault)
        return fail("{} ({} of {} entries could not be read)", first_fault->message, damaged,
                    selected.entries.size());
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
