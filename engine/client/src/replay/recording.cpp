#include "replay/recording.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/net/messages/login.hpp>
#include <acdream/net/messages/objects.hpp>
#include <acdream/net/messages/player.hpp>

#include <algorithm>
#include <map>

namespace acdream::client {
namespace {

/// Whether a connection's first messages are of the world, and not of logging in.
bool begins_in_play(const RecordedConnection& recorded) {
    using namespace net::s2c;
    for (const net::CapturedMessage& message : recorded.messages) {
        if (!message.from_server) continue;
        const net::MessageKind kind = net::peek_kind(message.bytes);
        if (kind == CharacterList::kind || kind == CharacterError::kind || kind == Booted::kind ||
            kind == Banned::kind || kind == ReadyToEnter::kind || kind == PlayerIs::kind ||
            kind == PlayerDescription::kind || kind == DatInterrogation::kind)
            return false;
        if (net::opcode_of(kind) == net::event_opcode || kind == UpdatePosition::kind ||
            kind == UpdateMotion::kind || kind == LoggedOff::kind)
            break;
    }
    return true;
}

/// Every event names the player, and the client reports its own position. Failing that, it is near whatever
/// else it first hears of.
void infer_player(RecordedConnection& recorded) {
    constexpr net::ObjectId nobody{0x50000000};  // ACE numbers players from the next.
    std::optional<net::WorldPosition> nearby;
    const auto handle_report = [&](const auto& report) {
        if (recorded.place) return;
        recorded.place = report.position;
        recorded.stamps = report.stamps;
    };
    for (const net::CapturedMessage& message : recorded.messages) {
        const net::Bytes& bytes = message.bytes;
        if (!message.from_server) {
            on<net::c2s::Move>(bytes, handle_report);
            on<net::c2s::ReportPosition>(bytes, handle_report);
            continue;
        }
        if (net::peek_kind(bytes) == net::s2c::LoggedOff::kind) break;
        if (!recorded.player) recorded.player = net::peek_envelope(bytes).player;
        if (!nearby) on<net::s2c::UpdatePosition>(bytes, [&](auto& update) { nearby = update.position; });
    }
    if (!recorded.player) recorded.player = nobody;
    if (!recorded.place) recorded.place = nearby;
}

/// Reads the connections on which a server sent any message, in the order of their starts.
Result<std::vector<RecordedConnection>> read_connections(const std::filesystem::path& path,
                                                         std::vector<std::string>& notes) {
    std::map<std::size_t, RecordedConnection> found;
    std::size_t bytes = 0;
    double last_time = 0;
    bool is_too_big = false;
    const auto fits = [&](double time, std::size_t size) {
        const bool does_fit = time <= Replay::max_seconds && (bytes += size) <= Replay::max_bytes;
        if (does_fit) last_time = std::max(last_time, time);
        is_too_big = is_too_big || !does_fit;
        return does_fit;
    };
    const auto add_datagram = [&](const net::CapturedDatagram& datagram) {
        if (!fits(datagram.time, found.contains(datagram.connection) ? sizeof(RecordedConnection::Clock)
                                                                     : sizeof(RecordedConnection)))
            return;
        const auto [entry, is_new] =
            found.try_emplace(datagram.connection, RecordedConnection{datagram.time});
        RecordedConnection& recorded = entry->second;
        if (is_new) recorded.server = datagram.server;
        recorded.end = datagram.time;
        if (datagram.server_time) recorded.clocks.push_back({datagram.time, *datagram.server_time});
    };
    const auto add_message = [&](const net::CapturedMessage& message) {
        const auto recorded = found.find(message.connection);
        if (recorded != found.end() && !message.superseded &&
            fits(message.time, sizeof message + message.bytes.size()))
            recorded->second.messages.push_back(message);
    };
    const Result<> read =
        net::read_capture(path, {add_datagram, add_message, add_message,
                                 [&](const net::CaptureSummary& summary) { notes = summary.losses(); }});

    std::vector<RecordedConnection> connections;
    for (auto& [number, recorded] : found)
        if (std::ranges::any_of(recorded.messages, &net::CapturedMessage::from_server))
            connections.push_back(std::move(recorded));
    if (connections.empty() && !read) return fail(read);
    if (connections.empty())
        return fail("{}: it holds no message from an Asheron's Call server{}", path.string(),
                    notes.empty() ? "" : ". " + notes.front());
    if (!read)
        notes.push_back(
            fmt::format("The capture is cut off after {:.1f} s: {}", last_time, read.error().message));
    if (is_too_big)
        notes.push_back(fmt::format("Only the first {:.0f} s are played: a replay holds {} MiB and {} hours.",
                                    last_time, Replay::max_bytes >> 20, Replay::max_seconds / 3600));
    return connections;
}

/// Whether two connections can be played on one set of dats. Two servers' can if neither sent a patch, and
/// the client reported the same iterations to both.
bool share_dats(const RecordedConnection& first, const RecordedConnection& second) {
    if (first.server == second.server) return true;
    const net::Bytes* reported = nullptr;
    for (const RecordedConnection* recorded : {&first, &second}) {
        for (const net::CapturedMessage& message : recorded->messages) {
            const net::MessageKind kind = net::peek_kind(message.bytes);
            if (message.from_server && kind == net::s2c::DatRecord::kind) return false;
            if (message.from_server || kind != net::c2s::DatVersions::kind) continue;
            if (reported != nullptr && *reported != message.bytes) return false;
            reported = &message.bytes;
        }
    }
    return true;
}

std::string name_of(const RecordedConnection& recorded, std::size_t number) {
    std::string account;
    for (const net::CapturedMessage& message : recorded.messages) {
        if (message.from_server)
            on<net::s2c::CharacterList>(message.bytes, [&](auto& list) { account = list.account + ", "; });
    }
    return fmt::format("{} ({}from {:.0f} s to {:.0f} s)", number, account, recorded.start, recorded.end);
}

}  // namespace

Result<Recording> read_recording(const std::filesystem::path& path, std::size_t connection) {
    constexpr std::size_t max_named = 10;
    Recording recording;
    auto connections = read_connections(path, recording.notes);
    if (!connections) return fail(connections);
    if (connection > connections->size())
        return fail("{}: it has no connection {}, as it holds {}", path.string(), connection,
                    connections->size());

    std::string left_out;
    std::size_t number = 0, named = 0;
    for (RecordedConnection& recorded : *connections) {
        ++number;
        const auto follows_on = [&](const std::vector<RecordedConnection>& played) {
            return played.empty() ||
                   (recorded.start >= played.back().end && share_dats(played.front(), recorded));
        };
        if (connection != 0 ? number == connection : follows_on(recording.connections)) {
            recording.connections.push_back(std::move(recorded));
        } else if (connection == 0 && ++named <= max_named) {
            left_out += (left_out.empty() ? "" : ", ") + name_of(recorded, number);
        }
    }
    if (named > 0)
        recording.notes.push_back(fmt::format("The capture holds {} connections. These overlap with one that "
                                              "is played or need other dats, and are left out: {}{}.",
                                              connections->size(), left_out,
                                              named > max_named ? " and more" : ""));

    const double start = recording.connections.front().start;
    for (RecordedConnection& recorded : recording.connections) {
        recorded.start -= start;
        recorded.end -= start;
        for (net::CapturedMessage& message : recorded.messages) message.time -= start;
        for (RecordedConnection::Clock& clock : recorded.clocks) clock.time -= start;
        recorded.begins_in_play = begins_in_play(recorded);
        if (recorded.begins_in_play) infer_player(recorded);
    }
    if (const RecordedConnection& first = recording.connections.front(); first.begins_in_play)
        recording.notes.push_back(fmt::format(
            "The capture begins in the middle of play, so what was described before it is \"Unknown\".{}",
            first.place ? "" : " It never says where the player is."));
    return recording;
}

}  // namespace acdream::client
