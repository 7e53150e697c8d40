#include "replay/recording.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/net/messages/login.hpp>
#include <acdream/net/messages/objects.hpp>
#include <acdream/net/messages/player.hpp>

#include <algorithm>
#include <map>

namespace acdream::client {
namespace {

/// Whether the first thing that it hears of is the world, rather than the way into it.
bool begins_in_play(const Take& take) {
    using namespace net::s2c;
    for (const net::CapturedMessage& message : take.messages) {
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
void infer_player(Take& take) {
    constexpr net::ObjectId nobody{0x50000000};  // ACE numbers players from the next.
    std::optional<net::WorldPosition> nearby;
    const auto take_report = [&](const auto& report) {
        if (take.place) return;
        take.place = report.position;
        take.stamps = report.stamps;
    };
    for (const net::CapturedMessage& message : take.messages) {
        const net::Bytes& bytes = message.bytes;
        if (!message.from_server) {
            on<net::c2s::Move>(bytes, take_report);
            on<net::c2s::ReportPosition>(bytes, take_report);
            continue;
        }
        if (net::peek_kind(bytes) == net::s2c::LoggedOff::kind) break;
        if (!take.player) take.player = net::peek_envelope(bytes).player;
        if (!nearby) on<net::s2c::UpdatePosition>(bytes, [&](auto& update) { nearby = update.position; });
    }
    if (!take.player) take.player = nobody;
    if (!take.place) take.place = nearby;
}

/// Those that the server said anything on, in the order of their starts.
Result<std::vector<Take>> read_takes(const std::filesystem::path& path, std::vector<std::string>& notes) {
    std::map<std::size_t, Take> found;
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
        if (!fits(datagram.time, found.contains(datagram.connection) ? sizeof(Take::Clock) : sizeof(Take)))
            return;
        const auto [entry, is_new] = found.try_emplace(datagram.connection, Take{datagram.time});
        Take& take = entry->second;
        if (is_new) take.server = datagram.server;
        take.end = datagram.time;
        if (datagram.server_time) take.clocks.push_back({datagram.time, *datagram.server_time});
    };
    const auto add_message = [&](const net::CapturedMessage& message) {
        const auto take = found.find(message.connection);
        if (take != found.end() && !message.superseded &&
            fits(message.time, sizeof message + message.bytes.size()))
            take->second.messages.push_back(message);
    };
    const Result<> read =
        net::read_capture(path, {add_datagram, add_message, add_message,
                                 [&](const net::CaptureSummary& summary) { notes = summary.losses(); }});

    std::vector<Take> takes;
    for (auto& [number, take] : found)
        if (std::ranges::any_of(take.messages, &net::CapturedMessage::from_server))
            takes.push_back(std::move(take));
    if (takes.empty() && !read) return fail(read);
    if (takes.empty())
        return fail("{}: it holds no message from an Asheron's Call server{}", path.string(),
                    notes.empty() ? "" : ". " + notes.front());
    if (!read)
        notes.push_back(
            fmt::format("The capture is cut off after {:.1f} s: {}", last_time, read.error().message));
    if (is_too_big)
        notes.push_back(fmt::format("Only the first {:.0f} s are played: a replay holds {} MiB and {} hours.",
                                    last_time, Replay::max_bytes >> 20, Replay::max_seconds / 3600));
    return takes;
}

std::string name_of(const Take& take, std::size_t number) {
    std::string account;
    for (const net::CapturedMessage& message : take.messages) {
        if (message.from_server)
            on<net::s2c::CharacterList>(message.bytes, [&](auto& list) { account = list.account + ", "; });
    }
    return fmt::format("{} ({}from {:.0f} s to {:.0f} s)", number, account, take.start, take.end);
}

}  // namespace

Result<Recording> read_recording(const std::filesystem::path& path, std::size_t connection) {
    constexpr std::size_t most_named = 10;
    Recording recording;
    auto takes = read_takes(path, recording.notes);
    if (!takes) return fail(takes);
    if (connection > takes->size())
        return fail("{}: it has no connection {}, as it holds {}", path.string(), connection, takes->size());

    std::string left_out;
    std::size_t number = 0, named = 0;
    for (Take& take : *takes) {
        ++number;
        if (connection != 0 ? number == connection
                            : recording.takes.empty() || take.start >= recording.takes.back().end) {
            recording.takes.push_back(std::move(take));
        } else if (connection == 0 && ++named <= most_named) {
            left_out += (left_out.empty() ? "" : ", ") + name_of(take, number);
        }
    }
    if (named > 0)
        recording.notes.push_back(fmt::format("The capture holds {} connections. These overlap with one that "
                                              "is played, and are left out: {}{}.",
                                              takes->size(), left_out,
                                              named > most_named ? " and more" : ""));

    const double start = recording.takes.front().start;
    for (Take& take : recording.takes) {
        take.start -= start;
        take.end -= start;
        for (net::CapturedMessage& message : take.messages) message.time -= start;
        for (Take::Clock& clock : take.clocks) clock.time -= start;
        take.begins_in_play = begins_in_play(take);
        if (take.begins_in_play) infer_player(take);
    }
    if (const Take& first = recording.takes.front(); first.begins_in_play)
        recording.notes.push_back(fmt::format(
            "The capture begins in the middle of play, so what was described before it is \"Unknown\".{}",
            first.place ? "" : " It never says where the player is."));
    return recording;
}

}  // namespace acdream::client
