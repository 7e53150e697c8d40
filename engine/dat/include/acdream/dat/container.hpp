#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace acdream::dat {

namespace detail {
class Patches;
}

/// Which of the four dats a file is.
enum class DatKind : std::uint8_t { portal, highres, language, cell };

/// The usual name of a dat of this kind, such as `client_cell_1.dat`.
[[nodiscard]] std::string_view file_name(DatKind kind);

/// The entry in every dat that says which iterations it holds.
inline constexpr std::uint32_t iteration_file_id = 0xFFFF0001;

/// An entry of a dat's directory, as it is stored.
struct Entry {
    static constexpr std::uint16_t compressed = 0x1;

    std::uint16_t flags = 0;
    std::uint16_t version = 2;
    std::uint32_t id = 0;
    std::uint32_t offset = 0;  ///< Of its first block.
    std::uint32_t size = 0;    ///< Stored bytes.
    std::uint32_t date = 0;    ///< Seconds since 1970.
    std::uint32_t iteration = 1;
};

/// One dat file, mapped read-only. Copies share the mapping, and any thread may call anything.
/// Errors name the file. If the file is cut or overwritten while it is open, reads fail from then on.
class Container {
public:
    /// Opens a dat. Checks the header, the file's length and the directory's root, and reads nothing else.
    [[nodiscard]] static Result<Container> open(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& path() const;
    [[nodiscard]] DatKind kind() const;
    [[nodiscard]] std::uint32_t block_size() const;
    /// Reads the newest iteration, which a server compares with its own.
    [[nodiscard]] Result<std::uint32_t> iteration() const;

    /// Looks an id up in the directory. Fails with `Error::absent` if there is no such entry.
    [[nodiscard]] Result<Entry> find(std::uint32_t id) const;
    /// Lists all entries, by rising id.
    [[nodiscard]] Result<std::vector<Entry>> list() const;

    /// Reads an entry's bytes, inflated if they were compressed.
    [[nodiscard]] Result<Bytes> read(std::uint32_t id) const;
    /// Reads a listed entry into `scratch`, for loops over many entries. It notices that the file was cut,
    /// but not other writes: call `check_unchanged` after the loop.
    [[nodiscard]] Result<ByteView> read(const Entry& entry, Bytes& scratch) const;

    /// Fails if the file has been cut or written to since it was opened. Renaming another file over it is
    /// no change, as the old one stays mapped.
    [[nodiscard]] Result<> check_unchanged() const;

private:
    friend class Dats;
    friend class DatWriter;
    friend class detail::Patches;
    struct File;
    explicit Container(std::shared_ptr<const File> file) : file_{std::move(file)} {}
    std::shared_ptr<const File> file_;
};

}  // namespace acdream::dat
