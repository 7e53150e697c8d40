#include "catalog/all_records.hpp"
#include "catalog/own_id.hpp"

#include <acdream/dat/detail/catalog.hpp>

#include <algorithm>

namespace acdream::dat::detail {
namespace {

template <class Record>
Result<Bytes> reencode(ByteView bytes, const PropertyTypes& types) {
    const Result<Record> record = decode_any<Record>(bytes, types);
    if (!record) return std::unexpected{record.error()};
    return encode(*record);
}

constexpr auto codecs =
    AllRecords::table([]<class Record>() { return RecordCodec{Record::kind, reencode<Record>}; });

std::string_view cell_record_name(CellId id) {
    if (id.value == iteration_file_id) return IterationList::kind.name;
    if (id.index() == Landblock::cell_index) return Landblock::kind.name;
    if (id.index() == LandblockInfo::cell_index) return LandblockInfo::kind.name;
    return id.indoors() ? EnvCell::kind.name : "";
}

}  // namespace

Result<> RecordCodec::check_id(std::uint32_t id, ByteView bytes) const {
    const std::uint32_t own = own_id(kind, id, bytes);
    if (own != id) return std::unexpected{wrong_id(own, id)};
    return {};
}

std::span<const RecordCodec> record_codecs() {
    return codecs;
}

const RecordCodec* record_codec(DatKind file, std::uint32_t id) {
    const auto codec = std::ranges::find_if(codecs, [&](const RecordCodec& candidate) {
        if (file == DatKind::cell) return candidate.kind.name == cell_record_name(CellId{id});
        return id != 0 && candidate.kind.holds(id);
    });
    return codec == codecs.end() ? nullptr : &*codec;
}

}  // namespace acdream::dat::detail
