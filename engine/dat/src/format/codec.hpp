#pragma once

#include "format/binary.hpp"

#include <acdream/dat/record.hpp>

namespace acdream::dat {

template <class Record>
Result<Record> decode(ByteView bytes) {
    Result<Record> record{std::in_place};
    try {
        format::Binary<format::ByteSource> io{bytes};
        fields(io, *record);
    } catch (const format::FieldError& error) {
        record = std::unexpected{Error{error.what()}};
    }
    return record;
}

template <class Record>
Result<Bytes> encode(const Record& record) {
    try {
        format::Binary<format::ByteSink> io;
        fields(io, record);
        return io.finish();
    } catch (const format::FieldError& error) {
        return std::unexpected{Error{error.what()}};
    }
}

}  // namespace acdream::dat

/// Compiles `decode` and `encode` for a record whose field list has been included.
#define ACDREAM_DAT_CODEC(Record)                                                                            \
    template Result<Record> decode(ByteView);                                                                \
    template Result<Bytes> encode(const Record&)
