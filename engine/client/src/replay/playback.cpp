#include "replay/playback.hpp"

#include "bodies.hpp"
#include "login.hpp"
#include "replay/requests.hpp"
#include "sight.hpp"

#include <acdream/base/detail/fail.hpp>

#include <acdream/net/messages/retail.hpp>

#include <cmath>

namespace acdream::client {
namespace {

/// Patch messages are not played: `Replay::apply_patches` has used them.
bool is_about_dats(net::ByteView message) {
    constexpr std::uint32_t first = 0xF7E2, last = 0xF7EB;
    const std::uint32_t opcode = net::opcode_of(net::peek_kind(message));
    return opcode >= first && opcode <= last;
}

bool is_fleeting(const Event& event) {
    return std::holds_alternative<event::HookFired>(event) || std::holds_alternative<event::Effect>(event) ||
           std::holds_alternative<event::Sound>(event) || std::holds_alternative<event::Popup>(event);
}

double server_time_at(const Take& take, double time) {
    if (take.clocks.empty()) return 0;
    const auto later = std::ranges::upper_bound(take.clocks, time, {}, &Take::Clock::time);
    const Take::Clock& told = later == take.clocks.begin() ? *later : *std::prev(later);
    return std::isfinite(told.server_time) ? told.server_time + (time - told.time) : 0;
}

/// As a new client is, but for its clock.
void forget_all(Client& client, State& state) {
    client.disconnect();
    state = State{.time = state.time};
}

}  // namespace

namespace detail {

Playback::Playback(Recording played_back, bool steady)
    : recording{std::move(played_back)},
      length{static_cast<std::int64_t>(recording.takes.back().end / tick_seconds) + 1}, steady_{steady} {}

void Playback::rewind() {
    rewinds_ = true;
    if (!sought && played > 0) sought = played;
}

void Playback::advance(Client& client, Game& game, double seconds) {
    constexpr std::size_t most_work = 100'000;  // Some tens of milliseconds.
    constexpr double longest_gap = 2;
    game.spectating = false;
    if (rewinds_) clock_ = game.state.time;
    if (std::exchange(rewinds_, false) || (sought && *sought < played)) {
        forget_all(client, game.state);
        played = 0;
        take_ = nullptr;
    }
    if (!paused) due_ += speed * (steady_ ? tick_seconds : std::min(seconds, longest_gap));
    for (std::size_t work = 0; work < most_work;) {
        if (sought ? played == *sought : played == length || due_ < tick_seconds) break;
        due_ -= tick_seconds;
        work += tick(client, game);
    }
    due_ = sought || played == length ? 0 : std::fmod(due_, tick_seconds);
    game.state.lag = static_cast<float>(due_);
    game.state.time = std::max(game.state.time, clock_ + due_);
    if (sought) std::erase_if(game.events, is_fleeting);
    if (sought == played) sought.reset();
    game.spectating = true;
}

std::size_t Playback::tick(Client& client, Game& game) {
    constexpr std::size_t work_of_a_message = 10;
    const double time = static_cast<double>(++played) * tick_seconds;
    game.state.time = clock_ += tick_seconds;
    std::size_t work = 1;
    while (true) {
        for (; take_ != nullptr && next_message_ < take_->messages.size() &&
               take_->messages[next_message_].time <= time;
             work += work_of_a_message)
            deliver(client, game, take_->messages[next_message_++]);
        const Take* next = take_ == nullptr ? recording.takes.data() : take_ + 1;
        if (take_ == &recording.takes.back() || next->start > time) break;
        take_ = next;
        begin_take(client, game);
    }
    game.state.server_time = server_time_at(*take_, time);
    if (game.state.stage >= Stage::entering) {
        game.state.lag = 0;
        run_physics(game, physics::min_tick);
        drop_what_is_left_behind(game);
    }
    return work + game.state.objects.size();
}

void Playback::begin_take(Client& client, Game& game) {
    forget_all(client, game.state);
    next_message_ = 0;
    stand_ins_.reset();
    game.replaying = true;
    game.set_stage(take_->begins_in_play ? Stage::entering : Stage::connecting);
    if (take_->begins_in_play) stand_ins_.emplace(game, *take_);
    finish_arriving(game);
}

void Playback::deliver(Client& client, Game& game, const net::CapturedMessage& message) {
    net::Bytes bytes = message.bytes;
    if (game.state.stage == Stage::offline || is_about_dats(bytes) ||
        (game.options.filter && !game.options.filter(bytes, message.from_server)))
        return;
    if (game.state.stage < Stage::entering) stand_ins_.reset();
    if (message.from_server) {
        // Some captures hold only what the server sent.
        const net::MessageKind kind = net::peek_kind(bytes);
        if (game.state.stage < Stage::entering &&
            (kind == s2c::PlayerDescription::kind || kind == s2c::PlayerIs::kind))
            game.set_stage(Stage::entering);
        if (stand_ins_) stand_ins_->prepare_for(bytes);
        replace_missing_player_model(game.assets, bytes);
        repeat_answer(game, bytes);
        on<s2c::PositionAndMovement>(bytes, [&](auto& both) {
            const auto position = net::encode(both.position), motion = net::encode(both.motion);
            if (!position || !motion) return;
            client.replay(*position, true);
            bytes = *motion;
        });
    } else {
        repeat_request(client, game, bytes);
    }
    client.replay(bytes, message.from_server);
    finish_arriving(game);  // Never when the owner has loaded the place: that differs from run to run.
}

}  // namespace detail

using detail::Playback;

Result<Replay> Replay::open(const std::filesystem::path& path, ReplayOptions options) {
    auto recording = read_recording(path, options.connection);
    if (!recording) return fail(recording);
    return Replay{std::make_shared<Playback>(std::move(*recording), options.steady)};
}

const std::vector<std::string>& Replay::notes() const {
    return playback_->recording.notes;
}

world::Assets Replay::apply_patches(const world::Assets& assets, const std::filesystem::path& patch_folders) {
    return patch_for_replay(playback_->recording, assets, patch_folders, playback_->scratch);
}

double Replay::length() const {
    return static_cast<double>(playback_->length) * Playback::tick_seconds;
}

double Replay::entry_time() const {
    for (const Take& take : playback_->recording.takes) {
        if (take.begins_in_play) return take.start;
        for (const net::CapturedMessage& message : take.messages)
            if (message.from_server && net::peek_kind(message.bytes) == s2c::PlayerIs::kind)
                return message.time;
    }
    return 0;
}

double Replay::position() const {
    return static_cast<double>(playback_->sought.value_or(playback_->played)) * Playback::tick_seconds;
}

bool Replay::ended() const {
    return !seeking() && playback_->played == playback_->length;
}

void Replay::seek(double time) {
    if (std::isnan(time)) return;
    playback_->sought = std::llround(std::clamp(time, 0.0, length()) / Playback::tick_seconds);
}

bool Replay::seeking() const {
    return playback_->sought.has_value();
}

void Replay::set_paused(bool paused) {
    playback_->paused = paused;
}

bool Replay::paused() const {
    return playback_->paused;
}

void Replay::set_speed(double speed) {
    if (!std::isnan(speed)) playback_->speed = std::clamp(speed, min_speed, max_speed);
}

double Replay::speed() const {
    return playback_->speed;
}

void Client::play(const Replay& replay) {
    disconnect();
    game_->playback = replay.playback_;
    game_->playback->rewind();
    game_->spectating = true;
}

}  // namespace acdream::client
