#include "destinations.hpp"

#include "converter.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/tool/progress.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace acdream::acdat {
namespace {

/// Indices of the dats that a file may be meant for.
using Candidates = std::vector<std::size_t>;

/// Keeps the candidates that pass `test`, unless none does.
void prefer(Candidates& candidates, const std::function<bool(std::size_t)>& test) {
    if (candidates.size() < 2) return;
    Candidates passed = candidates;
    std::erase_if(passed, std::not_fn(test));
    if (!passed.empty()) candidates = std::move(passed);
}

Result<Candidates> candidates_for(const Source& source, std::span<const dat::Container> dats,
                                  std::span<const RecordConverter> converters) {
    const auto has_entry = [&](std::size_t at) { return dats[at].find(source.id).has_value(); };
    Candidates candidates;
    for (std::size_t at = 0; at < dats.size(); ++at) {
        const auto entry = dats[at].find(source.id);
        if (!entry && !entry.error().absent) return fail(entry);
        if (entry || type_belongs_in(dats[at].kind(), source.id)) candidates.push_back(at);
    }
    if (source.id == dat::iteration_file_id) return candidates;
    // Only the contents tell a cell's record from a portal record with the same id.
    if (std::ranges::any_of(candidates,
                            [&](std::size_t at) { return dats[at].kind() == dat::DatKind::cell; })) {
        prefer(candidates, [&](std::size_t at) {
            const auto old = dats[at].read(source.id);
            return converters[at].convert(source, old ? &*old : nullptr).has_value();
        });
    }
    prefer(candidates, has_entry);
    // A new image goes in the portal dat, since the highres dat is optional.
    prefer(candidates,
           [&](std::size_t at) { return dats[at].kind() != dat::DatKind::highres || has_entry(at); });
    return candidates;
}

std::unexpected<Error> no_single_dat(const Source& source, std::string_view how_many) {
    return fail("{}: {} belongs in {} of the dats: import it separately, and say with --dat which is meant",
                path_to_utf8(source.path), hex_id(source.id), how_many);
}

}  // namespace

Result<std::vector<Destination>> assign_to_dats(std::span<const dat::Container> dats,
                                                std::vector<Source> sources) {
    if (dats.size() == 1) return std::vector<Destination>{{dats.front().path(), std::move(sources)}};
    const tool::BusyIndicator busy{"finding each record's dat"};
    std::vector<RecordConverter> converters;
    std::vector<Destination> destinations;
    for (const dat::Container& dat : dats) {
        converters.emplace_back(dat, ConvertOptions{}, Logger{});
        destinations.push_back({.dat = dat.path()});
    }

    std::vector<Candidates> choices;
    std::vector<bool> used(dats.size());
    for (const Source& source : sources) {
        auto candidates = candidates_for(source, dats, converters);
        if (!candidates) return fail(candidates);
        if (candidates->empty()) return no_single_dat(source, "none");
        if (candidates->size() == 1) used[candidates->front()] = true;
        choices.push_back(std::move(*candidates));
    }
    // A file that fits several dats goes with the others, if they all go in one, as what `extract` wrote
    // does.
    const auto dats_used = std::ranges::count(used, true);
    for (std::size_t at = 0; at < sources.size(); ++at) {
        if (dats_used == 1) prefer(choices[at], [&](std::size_t dat) -> bool { return used[dat]; });
        if (choices[at].size() == 1) {
            destinations[choices[at].front()].sources.push_back(std::move(sources[at]));
        } else if (sources[at].id != dat::iteration_file_id || dats_used == 0) {
            return no_single_dat(sources[at], "more than one");
        }
    }
    std::erase_if(destinations, [](const Destination& destination) { return destination.sources.empty(); });
    return destinations;
}

}  // namespace acdream::acdat
