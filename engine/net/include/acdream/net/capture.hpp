#pragma once

#include <acdream/net/link.hpp>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>

// Reading and writing packet captures. docs/captures.md gives the formats, the rules and the limits.

namespace acdream::net {

/// One Asheron's Call datagram in a capture.
struct CapturedDatagram {
    double time = 0;  ///< Seconds since the capture's first AC datagram.
    bool from_server = false;
    std::uint32_t sequence = 0;
    std::uint32_t flags = 0;
    std::size_t size = 0;
    /// Whether the checksum holds. Unknown if it is encrypted and the capture lacks the handshake.
    std::optional<bool> sound;
    std::optional<std::uint64_t> key_index;  ///< The index of its key in its direction's ISAAC stream.
    std::optional<std::string> account;      ///< Set for a login. The password is never given out.
    std::optional<double> server_time;       ///< The server's clock in seconds, if the datagram has it.
    /// Numbers one client's login, with all the servers that it is referred to. Later ones are greater.
    std::size_t connection = 0;
    /// The server's address and first port, such as `192.0.2.1:9000`. Valid only during the callback.
    std::string_view server;
};

/// One reassembled message in a capture.
struct CapturedMessage {
    double time = 0;  ///< When it could be acted on. It never decreases.
    bool from_server = false;
    std::uint32_t sequence = 0;
    Bytes bytes;                 ///< From the opcode on.
    std::size_t connection = 0;  ///< The number of the connection that it belongs to.
    std::uint32_t id = 0;        ///< The fragment header's id. With `sequence`, it identifies the message.
    /// A newer update of the same value arrived first, so the retail client ignored this one.
    bool superseded = false;
};

/// Counts of what a capture holds and of what it lacks.
struct CaptureSummary {
    std::size_t datagrams = 0, messages = 0;
    std::size_t cut_datagrams = 0;         ///< Truncated by the recorder's snapshot length.
    std::size_t damaged_datagrams = 0;     ///< Malformed, or with a wrong checksum.
    std::size_t missing_datagrams = 0;     ///< Gaps in the sequence that were never filled.
    std::size_t unassigned_datagrams = 0;  ///< Nothing shows which end is the server.
    std::size_t unreadable_frames = 0;     ///< Of an unsupported link type, or cut before the AC header ends.
    std::size_t incomplete_messages = 0;   ///< Some of their fragments are missing or impossible.
    std::size_t undecoded_messages = 0;    ///< Of an unknown kind, or malformed.
    std::map<std::string, std::size_t> undecoded_kinds;  ///< Their counts, for the first 8 kinds.

    /// One sentence for each kind of loss. Empty if nothing is missing.
    [[nodiscard]] std::vector<std::string> losses() const;
};

/// The callbacks of `read_capture`. Any may be empty.
struct CaptureVisitor {
    /// Receives every AC datagram in file order, retransmissions included.
    std::function<void(const CapturedDatagram&)> datagram;
    /// Receives every whole message once, in time order. It runs up to 30 s of capture behind `datagram`.
    std::function<void(const CapturedMessage&)> message;
    /// Receives, in order with `message`, each message that a retail server sent again in a new datagram.
    /// Retail did so when an object came back into view, and its client acted on the message again.
    std::function<void(const CapturedMessage&)> repeated_message;
    /// Receives the counts at the end, also when the file is cut short.
    std::function<void(const CaptureSummary&)> summary;
    /// Receives the number of the file's bytes that have been read, after every 64 KiB.
    std::function<void(std::uint64_t)> progress;
};

/// Reads a pcap or pcapng file, which may be gzipped, and finds its AC traffic on any host and port.
/// If the file is cut short, what precedes the cut is visited before the error is returned.
[[nodiscard]] Result<> read_capture(const std::filesystem::path& path, const CaptureVisitor& visitor);

/// Writes a pcap file that is fit to share: it has no password, and loopback for every address.
/// Copies write to the same file, which is whole after every datagram.
class CaptureWriter {
public:
    /// Creates the file. An existing one is first renamed to the next free name: `a.pcap` to `a.1.pcap`.
    /// Fails if `path` is a dat or is named like one.
    [[nodiscard]] static Result<CaptureWriter> create(const std::filesystem::path& path);
    /// The new name of the file that was in the way, or empty.
    [[nodiscard]] const std::filesystem::path& previous_file() const;

    /// Marks the datagrams that follow as this server's, so that a replay can find its patches.
    void set_server(std::string_view name);
    /// The `CapturedDatagram::server` of a capture written after `set_server(name)`.
    [[nodiscard]] static std::string server_alias(std::string_view name);

    /// Appends a datagram, without any password, and hands it to the system before it returns.
    void write(const Datagram& datagram, bool from_server, Instant now);
    /// Wraps a link so that all its traffic is written.
    [[nodiscard]] std::unique_ptr<Link> tap(std::unique_ptr<Link> link) const;
    /// The error that stopped the recording, if any. All that was written before it is kept.
    [[nodiscard]] Result<> status() const;

private:
    struct File;
    explicit CaptureWriter(std::shared_ptr<File> file) : file_{std::move(file)} {}

    std::shared_ptr<File> file_;
};

}  // namespace acdream::net
