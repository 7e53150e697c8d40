#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/detail/catalog.hpp>

namespace acdream::acdat {
namespace {

Result<std::string> record_json(const dat::Container& dat, std::uint32_t id) {
    const dat::RecordType* type = dat::record_type(dat.kind(), id);
    if (type == nullptr) {
        return fail("{}: {} is of a type that cannot be decoded; `extract --id` gives its bytes",
                    dat.path().string(), hex_id(id));
    }
    const auto bytes = dat.read(id);
    if (!bytes) return fail(bytes);
    const auto own_id = dat::detail::record_codec(dat.kind(), id)->check_id(id, *bytes);
    auto json = own_id ? type->to_json(*bytes, dat::PropertyTypes::of(dat)) : fail(own_id);
    if (!json)
        return fail("{}: {} {}: {}", dat.path().string(), type->kind.name, hex_id(id), json.error().message);
    return json;
}

}  // namespace

tool::Action dump_command(tool::Arguments& arguments) {
    const DatSelection selection{arguments};
    const auto& id = arguments.required("ID", "The record, such as 0x02000001", parse_id);
    return [selection, &id]() -> Result<> {
        const auto dats = selection.open();
        if (!dats) return fail(dats);
        const auto holders = DatSelection::holders(*dats, id);
        if (!holders) return fail(holders);
        if (holders->empty()) return fail("{}: there is no {}", selection.path.string(), hex_id(id));
        const auto json = record_json(holders->front(), id);
        if (!json) return fail(json);
        fmt::print("{}\n", *json);
        return {};
    };
}

}  // namespace acdream::acdat
