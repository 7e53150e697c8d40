#include <acdream/base/detail/fail.hpp>
#include <acdream/net/capture.hpp>
#include <acdream/net/message.hpp>

#include "capture/connections.hpp"
#include "capture/file.hpp"

#include <cstring>

namespace acdream::net {

using namespace wire;

namespace {

/// Whether a datagram between unknown hosts is AC's. Its length field has already been found right.
bool looks_like_ac(const RawDatagram& raw) {
    constexpr std::uint32_t undefined_flags = 0xF00000F8;
    const std::uint32_t flags = raw.header.flags;
    if ((flags & undefined_flags) != 0 || (flags & ~(flag::retransmission | flag::encrypted_checksum)) == 0)
        return false;
    if (!raw.packet) return raw.cut;
    const Packet& packet = *raw.packet;
    if (!packet.has(flag::encrypted_checksum)) return packet.key == 0;
    return write_packet(packet).size() == header_size + packet.header.size;
}

/// Whether a server sent the datagram, if it holds something that only one side sends.
std::optional<bool> sent_by_server(const RawDatagram& raw) {
    constexpr std::uint32_t client_flags =
        flag::login | flag::world_login | flag::connect_response | flag::keep_alive | flag::echo;
    constexpr std::uint32_t server_flags =
        flag::connect_request | flag::referral | flag::server_switch | flag::echo_reply;
    const std::uint32_t flags = raw.header.flags;
    if ((flags & (client_flags | server_flags)) != 0) return (flags & server_flags) != 0;
    if (!raw.packet) return {};
    for (const Fragment& fragment : raw.packet->fragments) {
        if (fragment.index != 0) continue;
        const MessageKind kind = peek_kind(fragment.data);
        const bool is_servers = *message_name(kind, true) != '\0',
                   is_clients = *message_name(kind, false) != '\0';
        if (is_servers != is_clients) return is_servers;
    }
    return {};
}

/// Picks AC's datagrams out of all frames, and finds which end of each is the server.
class TrafficFilter {
public:
    TrafficFilter(const CaptureVisitor& visitor, CaptureSummary& summary)
        : summary_{summary}, tracker_{visitor, summary} {}

    void add(const Frame& frame) {
        if (!knows_link_type(frame.link_type)) {
            ++summary_.unreadable_frames;
            unknown_link_type = frame.link_type;
            return;
        }
        has_known_link_type = true;
        const auto udp = read_frame(frame.link_type, frame.bytes);
        if (!udp || udp->size < header_size) return;
        if (udp->payload.size() < header_size) {
            summary_.unreadable_frames += frame.cut;
            return;
        }
        RawDatagram raw{.from = udp->from, .to = udp->to, .cut = udp->payload.size() < udp->size};
        std::memcpy(&raw.header, udp->payload.data(), header_size);
        if (header_size + raw.header.size != udp->size) return;
        if (!raw.cut) raw.packet = read_packet(udp->payload);
        if (!known_direction(raw)) {
            if (!looks_like_ac(raw)) return;
            if (const auto from_server = sent_by_server(raw)) tracker_.add_channel(raw, *from_server);
        }
        raw.time = capture_time(frame.time);
        waiting_.push_back(std::move(raw));
        forward_waiting(false);
    }

    void finish() {
        forward_waiting(true);
        tracker_.finish();
    }

    std::optional<std::uint32_t> unknown_link_type;
    bool has_known_link_type = false;

private:
    /// Seconds from the first datagram. It never decreases, and goes on from where it was if the clock is set
    /// back.
    double capture_time(double stamp) {
        constexpr double max_skew = 2;  // Between the interfaces of one recorder.
        if (!origin_ || stamp - *origin_ < time_ - max_skew) origin_ = stamp - time_;
        return time_ = std::max(time_, stamp - *origin_);
    }

    std::optional<bool> known_direction(const RawDatagram& raw) {
        if (tracker_.knows(raw.to, raw.from)) return true;
        if (tracker_.knows(raw.from, raw.to)) return false;
        return {};
    }

    /// Guesses the direction from the default ports: the last resort, for traffic of nothing but acks or
    /// unknown messages.
    static std::optional<bool> direction_by_port(const RawDatagram& raw) {
        const auto is_usual = [](const Endpoint& end) {
            return end.port == default_port || end.port == default_port + 1;
        };
        if (is_usual(raw.to)) return false;
        if (is_usual(raw.from)) return true;
        return {};
    }

    /// Passes datagrams to the tracker in order. One that does not show its direction holds up those after
    /// it, until one of them does.
    void forward_waiting(bool at_end) {
        constexpr std::size_t max_waiting = 256;
        for (; !waiting_.empty(); waiting_.pop_front()) {
            RawDatagram& raw = waiting_.front();
            auto from_server = known_direction(raw);
            if (!from_server && !at_end && waiting_.size() < max_waiting) return;
            if (!from_server) from_server = direction_by_port(raw);
            if (from_server) {
                tracker_.add(std::move(raw), *from_server);
            } else {
                ++(raw.cut ? summary_.cut_datagrams : summary_.unassigned_datagrams);
            }
        }
    }

    CaptureSummary& summary_;
    ConnectionTracker tracker_;
    std::deque<RawDatagram> waiting_;
    std::optional<double> origin_;
    double time_ = 0;
};

}  // namespace

std::vector<std::string> CaptureSummary::losses() const {
    std::vector<std::string> lines;
    const auto add = [&](std::size_t count, std::string_view what) {
        if (count > 0) lines.push_back(fmt::format("{}: {}", what, count));
    };
    add(unreadable_frames, "Frames of an unsupported link type, or cut too short to identify");
    add(cut_datagrams, "Datagrams cut short by the recorder's snapshot length");
    add(damaged_datagrams, "Damaged datagrams");
    add(missing_datagrams, "Datagrams missing from the capture");
    add(unassigned_datagrams, "Datagrams skipped because nothing shows which end is the server");
    add(incomplete_messages, "Messages that lack fragments");
    add(undecoded_messages, "Messages that cannot be decoded");
    std::string kinds;
    for (const auto& [kind, count] : undecoded_kinds)
        kinds += fmt::format("{}{} of {}", kinds.empty() ? "" : ", ", count, kind);
    if (undecoded_messages > 0) lines.back() += fmt::format(" ({})", kinds);
    for (std::string& line : lines) line += '.';
    return lines;
}

Result<> read_capture(const std::filesystem::path& path, const CaptureVisitor& visitor) {
    CaptureSummary summary;
    TrafficFilter filter{visitor, summary};
    Result<> read = read_frames(path, [&](const Frame& frame) { filter.add(frame); }, visitor.progress);
    filter.finish();
    if (filter.unknown_link_type && !filter.has_known_link_type)
        return fail("{}: its link type, {}, is not Ethernet, loopback or raw IP", path.string(),
                    *filter.unknown_link_type);
    if (visitor.summary) visitor.summary(summary);
    return read;
}

}  // namespace acdream::net
