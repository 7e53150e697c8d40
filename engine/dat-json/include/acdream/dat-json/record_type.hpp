#pragma once

#include <acdream/dat/container.hpp>
#include <acdream/dat/property_types.hpp>
#include <acdream/dat/record.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace acdream::dat {

/// Converts records whose type is known only at run time. Errors name the field and the
/// cause; the caller adds the file and the id. Only layouts and DB properties need `types`.
class RecordType {
public:
    template <class Record>
    constexpr explicit RecordType(std::type_identity<Record>);

    /// Converts a record's bytes to JSON: indented UTF-8, with no line end after the last brace.
    [[nodiscard]] Result<std::string> to_json(ByteView bytes, const PropertyTypes& types = {}) const {
        return to_json_(bytes, types);
    }
    /// Converts JSON to a record's bytes, which are the original ones unless it was edited. A missing or
    /// unknown field is an error, and so is a property that is not as `types` has it, if those are given.
    [[nodiscard]] Result<Bytes> from_json(std::string_view json, const PropertyTypes& types = {}) const {
        return from_json_(json, types);
    }
    /// Decodes and encodes again.
    [[nodiscard]] Result<Bytes> reencode(ByteView bytes, const PropertyTypes& types = {}) const;

    RecordKind kind;

private:
    Result<std::string> (*to_json_)(ByteView, const PropertyTypes&);
    Result<Bytes> (*from_json_)(std::string_view, const PropertyTypes&);
};

/// Every type that can be decoded.
[[nodiscard]] std::span<const RecordType> record_types();

/// The type of an entry of that dat, or null if it cannot be decoded.
[[nodiscard]] const RecordType* record_type(DatKind file, std::uint32_t id);

/// Reads the id from a record's JSON. Fails for the few types that store none.
[[nodiscard]] Result<std::uint32_t> json_record_id(std::string_view json);

}  // namespace acdream::dat
