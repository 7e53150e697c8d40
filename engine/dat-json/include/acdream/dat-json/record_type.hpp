#pragma once

#include <acdream/dat/container.hpp>
#include <acdream/dat/record.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace acdream::dat {

/// What can be done with a record whose type is known only at run time. Errors name the field and the
/// cause; the caller adds the file and the id.
struct RecordType {
    RecordKind kind;
    /// Indented UTF-8, with no line end after the last brace.
    Result<std::string> (*to_json)(ByteView bytes) = nullptr;
    /// Gives back the bytes that the JSON came from, unless it was edited. A missing or unknown field is an
    /// error.
    Result<Bytes> (*from_json)(std::string_view json) = nullptr;
    /// Decodes and encodes again.
    Result<Bytes> (*reencode)(ByteView bytes) = nullptr;
};

/// Every type that can be decoded.
[[nodiscard]] std::span<const RecordType> record_types();

/// The type of an entry of that dat, or null if it cannot be decoded.
[[nodiscard]] const RecordType* record_type(DatKind file, std::uint32_t id);

}  // namespace acdream::dat
