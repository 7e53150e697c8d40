#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/tool/files.hpp>
#include <acdream/tool/progress.hpp>

namespace acdream::acdat {
namespace {

/// A damaged entry costs only itself, so that the rest can be saved.
Result<> extract_entries(const EntrySelection::Chosen& chosen, const std::filesystem::path& folder) {
    tool::Progress progress{"extracting", chosen.entries.size()};
    std::optional<Error> first_fault;
    std::size_t damaged = 0;
    dat::Bytes scratch;
    for (const dat::Entry& entry : chosen.entries) {
        if (const auto bytes = chosen.dat.read(entry, scratch); !bytes) {
            if (damaged++ == 0) first_fault = bytes.error();
        } else if (auto written = tool::write_file(folder / fmt::format("{:08X}.bin", entry.id), *bytes);
                   !written) {
            return written;
        }
        progress.advance();
    }
    if (first_fault)
        return fail("{} ({} of {} entries could not be read)", first_fault->message, damaged,
                    chosen.entries.size());
    return {};
}

}  // namespace

tool::Action extract_command(tool::Arguments& arguments) {
    const EntrySelection selection{arguments};
    const auto& folder = arguments.required("-o,--output", "The folder to write in", tool::parse_path);
    return [selection, &folder]() -> Result<> {
        const auto chosen = selection.open();
        if (!chosen) return fail(chosen);
        if (auto made = tool::make_folder(folder); !made) return made;
        return extract_entries(*chosen, folder);
    };
}

}  // namespace acdream::acdat
