#pragma once

#include <acdream/dat/container.hpp>
#include <acdream/dat/landblock.hpp>
#include <acdream/dat/record.hpp>

#include <filesystem>
#include <memory>

namespace acdream::dat {

struct EnvCell;

/// The dats of one installation. Copies share the files, and any thread may call anything. Nothing is
/// cached. A record that is missing gives `Error::absent`; every error names the id.
class Dats {
public:
    /// The portal and cell dats are required; highres and language are not. Names may be in any letter case.
    [[nodiscard]] static Result<Dats> open(const std::filesystem::path& folder);

    /// Looks in the portal, highres and language dats, in that order. Include the record's header.
    template <class Record>
    [[nodiscard]] Result<Record> load(Id<Record> id) const;
    [[nodiscard]] Result<Landblock> landblock(LandblockId id) const;
    [[nodiscard]] Result<LandblockInfo> landblock_info(LandblockId id) const;
    [[nodiscard]] Result<EnvCell> env_cell(CellId id) const;

    template <class Record>
    [[nodiscard]] bool contains(Id<Record> id) const {
        return holder_of(id.value) != nullptr;
    }
    [[nodiscard]] bool contains(LandblockId id) const;

    /// Null if the installation lacks that file.
    [[nodiscard]] const Container* container(DatKind kind) const;

private:
    struct Files;
    explicit Dats(std::shared_ptr<const Files> files) : files_{std::move(files)} {}
    [[nodiscard]] const Container* holder_of(std::uint32_t id) const;
    std::shared_ptr<const Files> files_;
};

}  // namespace acdream::dat
