#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/tool/progress.hpp>
#include <acdream/tool/text.hpp>

namespace acdream::acdat {
namespace {

Result<std::string> record_json(const dat::Container& dat, std::uint32_t id) {
    const dat::RecordType* type = dat::record_type(dat.kind(), id);
    if (type == nullptr) {
        return fail("{}: {} is of a type that cannot be decoded; `extract --id` gives its bytes",
                    path_to_utf8(dat.path()), hex_id(id));
    }
    const tool::BusyIndicator busy{"converting"};
    const auto bytes = dat::detail::read_record(dat, id);
    if (!bytes) return fail(bytes);
    auto json = type->to_json(*bytes, dat::PropertyTypes::of(dat));
    if (!json)
        return fail("{}: {} {}: {}", path_to_utf8(dat.path()), type->kind.name, hex_id(id),
                    json.error().message);
    return json;
}

}  // namespace

tool::Action dump_command(tool::Arguments& arguments) {
    const DatSelection selection{arguments};
    const auto& id = arguments.required("ID", "The record, such as 0x02000001", parse_id);
    return [selection, &id]() -> Result<> {
        const auto dats = selection.open();
        if (!dats) return fail(dats);
        const auto matches = DatSelection::dats_with(*dats, id);
        if (!matches) return fail(matches);
        if (matches->empty()) return fail("{}: there is no {}", path_to_utf8(selection.path), hex_id(id));
        const auto json = record_json(matches->front(), id);
        if (!json) return fail(json);
        fmt::print("{}\n", tool::printable_json(*json));
        return {};
    };
}

}  // namespace acdream::acdat
