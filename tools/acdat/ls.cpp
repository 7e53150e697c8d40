#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>

namespace acdream::acdat {
namespace {

void print_entries_as_json(dat::DatKind file, std::span<const dat::Entry> entries) {
    fmt::print("[");
    for (const dat::Entry& entry : entries) {
        fmt::print(R"({}{{"id":"{}","type":"{}","size":{},"iteration":{},"date":{},"compressed":{}}})",
                   &entry == entries.data() ? "\n" : ",\n", hex_id(entry.id), type_name(file, entry.id),
                   entry.size, entry.iteration, entry.date, (entry.flags & dat::Entry::compressed) != 0);
    }
    fmt::print("\n]\n");
}

void print_entries(dat::DatKind file, std::span<const dat::Entry> entries) {
    fmt::print("{:<10} {:<20} {:>10} {:>9}\n", "id", "type", "bytes", "iteration");
    for (const dat::Entry& entry : entries) {
        fmt::print("{} {:<20} {:>10} {:>9}\n", hex_id(entry.id), type_name(file, entry.id), entry.size,
                   entry.iteration);
    }
}

}  // namespace

tool::Action ls_command(tool::Arguments& arguments) {
    const EntrySelection selection{arguments};
    const bool& json = arguments.flag("--json", "Print JSON");
    return [selection, &json]() -> Result<> {
        const auto selected = selection.open();
        if (!selected) return fail(selected);
        (json ? print_entries_as_json : print_entries)(selected->dat.kind(), selected->entries);
        return {};
    };
}

}  // namespace acdream::acdat
