#include "auxiliary/input.hpp"
#include "auxiliary/iteration.hpp"
#include "auxiliary/language.hpp"
#include "auxiliary/layout.hpp"
#include "auxiliary/material.hpp"
#include "auxiliary/properties.hpp"
#include "auxiliary/weenies.hpp"
#include "catalog/all_records.hpp"
#include "records/animation.hpp"
#include "records/appearance.hpp"
#include "records/cell.hpp"
#include "records/effect.hpp"
#include "records/landblock.hpp"
#include "records/model.hpp"
#include "records/region.hpp"
#include "records/sound.hpp"
#include "records/texture.hpp"
#include "tables/char_gen.hpp"
#include "tables/magic.hpp"
#include "tables/rules.hpp"
#include "tables/strings.hpp"
#include "types/json.hpp"

#include <acdream/dat-json/record_type.hpp>
#include <acdream/dat/detail/catalog.hpp>

#include <algorithm>

namespace acdream::dat {
namespace {

template <class Record>
Result<std::string> record_to_json(ByteView bytes, const PropertyTypes& types) {
    const Result<Record> record = decode_any<Record>(bytes, types);
    if (!record) return std::unexpected{record.error()};
    format::Json<format::JsonSink> io;
    io.visit(*record, format::Usual{});
    return io.finish();
}

template <class Record>
Result<Bytes> record_from_json(std::string_view json, const PropertyTypes& types) {
    try {
        Record record;
        format::Json<format::JsonSource> io{json};
        if constexpr (HoldsProperties<Record>) {
            io.visit(record, [&](auto& inner, Record& whole) { fields(inner, whole, types); });
        } else {
            io.visit(record, format::Usual{});
        }
        return encode(record);
    } catch (const format::FieldError& error) {
        return std::unexpected{Error{error.what()}};
    }
}

}  // namespace

template <class Record>
constexpr RecordType::RecordType(std::type_identity<Record>)
    : kind{Record::kind}, to_json_{record_to_json<Record>}, from_json_{record_from_json<Record>} {}

Result<Bytes> RecordType::reencode(ByteView bytes, const PropertyTypes& types) const {
    const auto codec = std::ranges::find(detail::record_codecs(), kind.name,
                                         [](const detail::RecordCodec& each) { return each.kind.name; });
    return codec->reencode(bytes, types);
}

Result<std::uint32_t> json_record_id(std::string_view json) {
    try {
        format::Json<format::JsonSource> io{json};
        CellId id;
        io.begin_object();
        io("id", id);
        return id.value;
    } catch (const format::FieldError& error) {
        return std::unexpected{Error{error.what()}};
    }
}

std::span<const RecordType> record_types() {
    static constexpr auto types =
        AllRecords::table([]<class Record>() { return RecordType{std::type_identity<Record>{}}; });
    return types;
}

const RecordType* record_type(DatKind file, std::uint32_t id) {
    const detail::RecordCodec* codec = detail::record_codec(file, id);
    // Both tables are in the order of AllRecords.
    return codec != nullptr ? &record_types()[codec - detail::record_codecs().data()] : nullptr;
}

}  // namespace acdream::dat
