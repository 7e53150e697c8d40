#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/tool/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace acdream::acdat {
namespace {

struct Census {
    struct Total {
        std::size_t count = 0;
        std::uint64_t bytes = 0;
    };

    std::uint32_t iteration = 0;  ///< 0 if the dat has no iteration file.
    std::size_t entries = 0;
    std::map<std::string_view, Total> types;
};

Result<Census> take_census(const dat::Container& dat) {
    const auto entries = dat.list();
    if (!entries) return fail(entries);
    const auto iteration = dat.iteration();
    if (!iteration && !iteration.error().absent) return fail(iteration);
    Census census{.iteration = iteration.value_or(0), .entries = entries->size()};
    for (const dat::Entry& entry : *entries) {
        Census::Total& total = census.types[type_name(dat.kind(), entry.id)];
        ++total.count;
        total.bytes += entry.size;
    }
    return census;
}

std::string census_json(const dat::Container& dat, const Census& census) {
    std::vector<std::string> types;
    for (const auto& [name, total] : census.types) {
        types.push_back(fmt::format(R"("{}":{{"count":{},"bytes":{}}})", name, total.count, total.bytes));
    }
    return fmt::format(R"({{"kind":"{}","block_size":{},"iteration":{},"entries":{},"types":{{{}}}}})",
                       kind_name(dat.kind()), dat.block_size(), census.iteration, census.entries,
                       fmt::join(types, ","));
}

std::string census_text(const dat::Container& dat, const Census& census) {
    std::string text = fmt::format("{}: {} dat, iteration {}, {} entries\n", dat.path().filename().string(),
                                   kind_name(dat.kind()), census.iteration, census.entries);
    for (const auto& [name, total] : census.types) {
        text += fmt::format("  {:<20} {:>7} {:>12} bytes\n", name, total.count, total.bytes);
    }
    return text;
}

}  // namespace

tool::Action info_command(tool::Arguments& arguments) {
    const DatSelection selection{arguments};
    const bool& json = arguments.flag("--json", "Print JSON");
    return [selection, &json]() -> Result<> {
        const auto dats = selection.open();
        if (!dats) return fail(dats);
        std::vector<std::string> reports;
        for (const dat::Container& dat : *dats) {
            const auto census = take_census(dat);
            if (!census) return fail(census);
            reports.push_back((json ? census_json : census_text)(dat, *census));
        }
        fmt::print("{}", json ? tool::json_lines(reports) + '\n' : fmt::to_string(fmt::join(reports, "\n")));
        return {};
    };
}

}  // namespace acdream::acdat
