#pragma once

#include "sources.hpp"

#include <acdream/dat/container.hpp>
#include <acdream/dat/property_types.hpp>
#include <acdream/dat/texture.hpp>

#include <cstdint>
#include <string_view>

namespace acdream::acdat {

struct ImageFile;

/// The flags of `import` that bear on each record.
struct ConvertOptions {
    bool unchecked = false;     ///< Accepts bytes that do not decode, or that hold another id.
    bool keep_palette = false;  ///< Approximates the colours that a paletted image's palette lacks.
};

/// Whether an id is that of a record type that the client looks for in this kind of dat.
[[nodiscard]] bool type_belongs_in(dat::DatKind kind, std::uint32_t id);

/// Converts files to records for one dat, and checks them. Any thread may call it.
class RecordConverter {
public:
    RecordConverter(const dat::Container& dat, ConvertOptions options, Logger log);

    /// Gives the record's bytes. `old` is what the dat holds now, and is null if that is absent or
    /// unreadable.
    [[nodiscard]] Result<Bytes> convert(const Source& source, const Bytes* old) const;

private:
    [[nodiscard]] Result<> check_type(std::uint32_t id) const;
    [[nodiscard]] Result<Bytes> from_json(std::uint32_t id, std::string_view json, const Bytes* old) const;
    [[nodiscard]] Result<Bytes> from_image(const Source& source, ByteView file, const Bytes* old) const;
    [[nodiscard]] dat::RenderSurface surface_for(const Source& source, ImageFile file,
                                                 const dat::RenderSurface& old) const;
    [[nodiscard]] Result<> check(std::uint32_t id, ByteView bytes) const;

    const dat::Container& dat_;
    ConvertOptions options_;
    Logger log_;
    dat::PropertyTypes types_;
};

}  // namespace acdream::acdat
