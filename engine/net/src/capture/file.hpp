#pragma once

#include <acdream/base/bytes.hpp>
#include <acdream/base/result.hpp>

#include <filesystem>
#include <functional>

// The pcap and pcapng containers.

namespace acdream::net::wire {

inline constexpr std::uint32_t pcap_magic = 0xA1B2C3D4;
inline constexpr std::size_t max_frame_bytes = 1 << 20;

struct Frame {
    std::uint32_t link_type = 0;  ///< A `LINKTYPE_` number.
    double time = 0;              ///< Seconds since 1970.
    ByteView bytes;
    bool cut = false;  ///< The recorder kept only its start.
};

/// Calls `visit` for each frame in file order. An error names the file, and the frame at which it stopped.
[[nodiscard]] Result<> read_frames(const std::filesystem::path& path,
                                   const std::function<void(const Frame&)>& visit,
                                   const std::function<void(std::uint64_t)>& progress);

}  // namespace acdream::net::wire
