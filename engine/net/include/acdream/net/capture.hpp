#pragma once

#include <acdream/net/link.hpp>

#include <filesystem>
#include <functional>
#include <optional>

namespace acdream::net {

struct CapturedDatagram {
    double time = 0;  ///< Seconds since the capture's first AC datagram.
    bool from_server = false;
    std::uint32_t sequence = 0;
    std::uint32_t flags = 0;
    std::size_t size = 0;
    std::optional<bool>
        sound;  ///< Whether the checksum holds. Unknown if it is keyed and no handshake was seen.
    std::optional<std::uint64_t> key_index;  ///< The place of its key in its direction's stream.
    std::optional<std::string> account;      ///< Of a login. The password is never given out.
    std::optional<double> server_time;       ///< Seconds, if it tells the server's clock.
    /// Tells apart the capture's clients, and one client's handshakes. A later one has a greater number.
    std::size_t connection = 0;
};

struct CapturedMessage {
    double time = 0;  ///< When it could be acted on: it never decreases within a direction.
    bool from_server = false;
    std::uint32_t sequence = 0;
    Bytes bytes;                 ///< From the opcode on.
    std::size_t connection = 0;  ///< As a datagram's.
};

/// Either may be empty.
struct CaptureVisitor {
    /// Every AC datagram in file order, repeats included.
    std::function<void(const CapturedDatagram&)> datagram;
    /// Every whole message once, each direction in sequence order. A gap is waited for for 30 seconds.
    std::function<void(const CapturedMessage&)> message;
};

/// Reads a pcap or pcapng file. The server is whoever received a login, on that port and the next; until
/// there is one, ports 9000 and 9001. If the file is cut short, what precedes the cut is visited first.
[[nodiscard]] Result<> read_capture(const std::filesystem::path& path, const CaptureVisitor& visitor);

/// Writes a pcap file that is fit to share: it has no password, and loopback for every address.
/// Copies write to the same file, which is whole after every datagram.
class CaptureWriter {
public:
    /// Replaces the file.
    [[nodiscard]] static Result<CaptureWriter> create(const std::filesystem::path& path);

    void write(const Datagram& datagram, bool from_server, Instant now);
    /// A link that works as `link` does, and writes all that passes.
    [[nodiscard]] std::unique_ptr<Link> tap(std::unique_ptr<Link> link) const;
    /// An error once a write has failed. Nothing more is written then.
    [[nodiscard]] Result<> status() const;

private:
    struct File;
    explicit CaptureWriter(std::shared_ptr<File> file) : file_{std::move(file)} {}

    std::shared_ptr<File> file_;
};

}  // namespace acdream::net
