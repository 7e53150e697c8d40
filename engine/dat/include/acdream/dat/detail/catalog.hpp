#pragma once

#include <acdream/dat/container.hpp>
#include <acdream/dat/property_types.hpp>

#include <cstdint>
#include <span>

// The table of record types, for code that learns a record's type only at run time.

namespace acdream::dat::detail {

/// The functions that check a record of one type.
struct RecordCodec {
    RecordKind kind;
    /// Decodes and encodes again. An error names the field and the cause; the caller adds the file and id.
    Result<Bytes> (*reencode)(ByteView bytes, const PropertyTypes& types) = nullptr;

    /// Fails if the record's own id is not `id`, its entry's: such a record is damaged. The few types that
    /// store no id fail if they are all zeros.
    [[nodiscard]] Result<> check_id(std::uint32_t id, ByteView bytes) const;
};

/// Every type that can be decoded.
[[nodiscard]] std::span<const RecordCodec> record_codecs();

/// The type of an entry of that dat, or null if it has none.
[[nodiscard]] const RecordCodec* record_codec(DatKind file, std::uint32_t id);

/// Reads an entry's bytes as `Container::read` does, and fails too if `check_id` does.
[[nodiscard]] Result<Bytes> read_record(const Container& dat, std::uint32_t id);
/// Reads a record from `dat` if that is a portal dat, or else from the portal dat in the same folder.
[[nodiscard]] Result<Bytes> read_portal_record(const Container& dat, std::uint32_t id);

}  // namespace acdream::dat::detail
