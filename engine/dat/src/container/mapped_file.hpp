#pragma once

#include <acdream/base/bytes.hpp>
#include <acdream/base/result.hpp>

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>

namespace acdream::dat {

/// A read-only mapping that survives its file being cut or overwritten, and detects it. What has been read
/// from `bytes()` is the original content if `changed()` is false afterwards. Any thread may call anything.
///
/// One word of the file's last page is also mapped copy-on-write, and given a value of our own: the canary.
/// The system discards that copy when it truncates the file, as every program that copies over it does first.
class MappedFile {
public:
    /// Maps a file of at least eight bytes. An error gives only the cause.
    [[nodiscard]] static Result<MappedFile> open(const std::filesystem::path& path);

    [[nodiscard]] ByteView bytes() const { return bytes_; }
    /// Whether the file has been truncated, or `changed()` has been true. Costs one load.
    [[nodiscard]] bool known_changed() const {
        std::atomic_signal_fence(std::memory_order_seq_cst);
        return std::atomic_ref{*canary_}.load(std::memory_order_relaxed) != canary_value;
    }
    /// Whether the file has been written to in any way. Costs a system call. Renaming another file over it
    /// is no change, as the mapping keeps the old one.
    [[nodiscard]] bool changed() const;

    struct Impl;

private:
    static constexpr std::uint64_t canary_value = 0x9E37'79B9'7F4A'7C15;

    ByteView bytes_;
    std::uint64_t* canary_ = nullptr;
    std::shared_ptr<const Impl> impl_;
};

}  // namespace acdream::dat
