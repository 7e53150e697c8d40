#include <acdream/net/connection.hpp>

#include "transport/fragments.hpp"
#include "transport/streams.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::net {

using namespace wire;

namespace {

/// A second login destroys a handshake that is under way, so it is sent only when the first seems lost.
constexpr auto login_interval = 3s;
constexpr auto cookie_interval = 200ms;
constexpr auto ack_interval = 2s;
constexpr auto echo_interval = 3s;
constexpr auto asking_interval = 600ms;
/// A datagram that an ack leaves out this long after it was sent is lost.
constexpr auto overdue = 1500ms;
/// ACE ends a connection at a gap of over 256. Messages stop short of that, to leave room for echoes.
constexpr std::size_t message_window = 192;
constexpr std::size_t echo_window = 250;
constexpr std::size_t max_datagram = 2048;
constexpr std::uint16_t action_queue = 3;

/// Booted, banned, or a character error, as the whole of the server's first message.
bool is_refusal(const Packet& packet) {
    if (packet.header.sequence != first_sequence || packet.fragments.empty()) return false;
    const Fragment& first = packet.fragments.front();
    if (first.message != 0 || first.count != 1 || first.data.size() < 4) return false;
    const int opcode = first.data[0] | first.data[1] << 8;
    return opcode == 0xF7DC || opcode == 0xF7C1 || opcode == 0xF659;
}

}  // namespace

class Connection::Machine {
public:
    Machine(Credentials credentials, Instant now);

    bool send(ByteView message);
    std::optional<Bytes> next_message();
    void receive(const Datagram& datagram, Instant now);
    void update(Instant now);
    void end(Ending why, std::string text);

    State state = State::connecting;
    std::optional<Ending> ending;
    std::string ending_text;
    Traffic traffic;
    std::vector<Datagram> outgoing;
    /// The server's clock, and ours at that moment.
    std::optional<std::pair<double, Instant>> clocks;

private:
    /// What an offer sets up. A newer offer replaces it until the handshake is done.
    struct Terms {
        ConnectRequest offer;
        KeyWindow keys{offer.server_seed};
        SentStream sent{offer.client_seed};
    };

    void take_offer(const ConnectRequest& offer, Instant now);
    void take_packet(Packet packet, Instant now);
    void take_ack(std::uint32_t sequence, Instant now);
    void take_in_order(Packet packet);
    void shake_hands(Instant now);
    void send_messages(Instant now);
    void send_upkeep(Instant now);
    void resend(std::uint32_t sequence, Instant now);
    void post(Bytes bytes, ServerPort port = ServerPort::first);
    [[nodiscard]] Packet blank(std::uint32_t flags, Instant now) const;

    Credentials credentials_;
    Instant start_, latest_, login_due_, cookie_due_, ack_due_, echo_due_, asking_due_;
    std::optional<Instant> heard_;
    std::optional<Terms> terms_;

    std::uint32_t next_sequence_ = 1;
    std::deque<Fragment> unsent_;

    ReceivedStream received_;
    std::uint32_t newest_ = 0;  ///< The highest sequence that the server is known to have used.
    bool after_loss_ = false;   ///< A datagram is gone for good, and the messages in it.
    Assembler assembler_{0};
    std::deque<Bytes> unread_;
    std::size_t unread_bytes_ = 0;
};

Connection::Machine::Machine(Credentials credentials, Instant now)
    : credentials_{std::move(credentials)}, start_{now}, latest_{now}, login_due_{now} {
    if (credentials_.account.empty() || credentials_.account.size() > Credentials::max_account)
        end(Ending::unusable, fmt::format("An account name has 1 to {} letters.", Credentials::max_account));
    else if (credentials_.password.size() > Credentials::max_password)
        end(Ending::unusable, fmt::format("A password has at most {} letters.", Credentials::max_password));
}

void Connection::Machine::end(Ending why, std::string text) {
    if (ending) return;
    if (state == State::connected) send_messages(latest_);
    if (terms_ && why != Ending::refused && why != Ending::dropped) {
        // Nothing answers this, and an account stays in use for a minute if it is lost.
        Packet farewell = blank(flag::disconnect, latest_);
        farewell.header.sequence = 0;
        for (int copy = 0; copy < 3; ++copy) post(write_packet(farewell));
    }
    state = State::ended;
    ending = why;
    ending_text = std::move(text);
    credentials_ = {};
}

bool Connection::Machine::send(ByteView message) {
    if (ending || message.size() < 4 || message.size() > max_message_bytes) return false;
    for (Fragment& fragment : split(next_sequence_++, message, action_queue))
        unsent_.push_back(std::move(fragment));
    if (unsent_.size() * max_body > max_held_bytes)
        end(Ending::overwhelmed, "More was sent than the server could take. Log in again.");
    return !ending;
}

std::optional<Bytes> Connection::Machine::next_message() {
    if (unread_.empty()) return {};
    Bytes message = std::move(unread_.front());
    unread_.pop_front();
    unread_bytes_ -= message.size();
    return message;
}

void Connection::Machine::receive(const Datagram& datagram, Instant now) {
    if (ending) return;
    ++traffic.received;
    auto packet = datagram.bytes.size() <= max_datagram ? read_packet(datagram.bytes) : std::nullopt;
    // A refusal's key cannot be checked: the offer may be late, lost or never sent.
    if (packet && state == State::connecting && datagram.port == ServerPort::first && is_refusal(*packet)) {
        unread_bytes_ = packet->fragments.front().data.size();
        unread_.push_back(std::move(packet->fragments.front().data));
        return end(Ending::refused, "The server refused the login.");
    }
    const bool sound =
        packet &&
        (packet->has(flag::encrypted_checksum) ? terms_ && terms_->keys.use(packet->key) : packet->key == 0);
    if (!sound || packet->header.sequence > received_.last() + KeyWindow::far) {
        ++traffic.damaged;
        return;
    }
    heard_ = now;
    if (packet->has(flag::connect_request)) return take_offer(packet->connect_request, now);
    if (packet->has(flag::disconnect | flag::net_error_disconnect))
        return end(Ending::dropped, "The server closed the connection. Log in again.");
    if (state == State::connecting) {
        // Even a bare ack shows that the cookie was taken, if it has a number.
        if (!terms_ || packet->header.sequence < first_sequence) return;
        state = State::connected;
        credentials_ = {};
        echo_due_ = now;
        ack_due_ = now + ack_interval;
    }
    take_packet(std::move(*packet), now);
}

void Connection::Machine::take_offer(const ConnectRequest& offer, Instant now) {
    if (state != State::connecting || (terms_ && terms_->offer.cookie == offer.cookie)) return;
    terms_.emplace(Terms{offer});
    if (std::isfinite(offer.time)) clocks = {offer.time, now};
    cookie_due_ = now;
    login_due_ = now + login_interval;
}

void Connection::Machine::take_packet(Packet packet, Instant now) {
    newest_ = std::max(newest_, packet.header.sequence);
    if (packet.has(flag::ack)) take_ack(packet.ack, now);
    for (const std::uint32_t sequence : packet.request_retransmit) resend(sequence, now);
    for (const std::uint32_t sequence : packet.reject_retransmit)
        if (sequence <= newest_) received_.hold({.header = {.sequence = sequence}});
    if (!packet.has(flag::retransmission) && packet.header.sequence == newest_) {
        if (packet.has(flag::time) && std::isfinite(packet.time)) clocks = {packet.time, now};
        const float delay = blank(0, now).echo - packet.echo_reply.client_time;
        if (packet.has(flag::echo_reply) && delay >= 0) traffic.round_trip = delay;
    }
    if (packet.numbered() && !received_.hold(std::move(packet))) ++traffic.repeated;
    while (auto next = received_.pop()) take_in_order(std::move(*next));
    if (assembler_.held_bytes() + unread_bytes_ > max_held_bytes)
        end(Ending::overwhelmed, "The server sent more than could be held. Log in again.");
}

void Connection::Machine::take_ack(std::uint32_t sequence, Instant now) {
    SentStream& sent = terms_->sent;
    if (sequence > sent.last()) return;
    sent.forget_before(sequence + 1);
    // ACE asks only when later datagrams reach it, and with the window full there are none.
    if (sent.kept() > 0 && now - sent.oldest_time() > overdue) resend(sequence + 1, now);
}

void Connection::Machine::take_in_order(Packet packet) {
    if (packet.header.flags == 0) after_loss_ = true;
    // Each datagram starts the earliest message that is unsent, so those before it are as whole as can be.
    if (!packet.fragments.empty() && std::exchange(after_loss_, false)) {
        const Fragment& earliest = *std::ranges::min_element(packet.fragments, {}, &Fragment::message);
        after_loss_ = earliest.index > 0;
        traffic.lost_messages += assembler_.give_up_before(earliest.message + after_loss_);
    }
    for (Fragment& fragment : packet.fragments) traffic.damaged += !assembler_.add(std::move(fragment));
    while (auto whole = assembler_.pop()) {
        unread_bytes_ += whole->bytes.size();
        unread_.push_back(std::move(whole->bytes));
    }
}

void Connection::Machine::update(Instant now) {
    latest_ = now;
    if (state == State::connecting) return shake_hands(now);
    if (state == State::ended) return;
    if (now - *heard_ > silence_timeout)
        return end(Ending::timed_out, "The server stopped answering. Check your network, and log in again.");
    send_messages(now);
    send_upkeep(now);
}

void Connection::Machine::shake_hands(Instant now) {
    if (!heard_ && now - start_ > answer_timeout)
        return end(Ending::no_answer,
                   "The server did not answer. Check its address and port, and that it is up.");
    if (now - start_ > handshake_timeout)
        return end(Ending::no_answer, "The server answered, but the login never finished. Check that UDP can "
                                      "pass on its port and on the next one.");
    if (is_due(login_due_, now, login_interval))
        post(write_packet({.header = {.flags = flag::login}, .login = {.credentials = credentials_}}));
    if (terms_ && is_due(cookie_due_, now, cookie_interval)) {
        Packet response = blank(flag::connect_response, now);
        response.header.sequence = 0;
        response.connect_response = terms_->offer.cookie;
        post(write_packet(response), ServerPort::second);
    }
}

void Connection::Machine::send_messages(Instant now) {
    while (!unsent_.empty() && terms_->sent.kept() < message_window) {
        Packet packet = blank(0, now);
        while (!unsent_.empty() && try_to_fit(packet, unsent_.front())) unsent_.pop_front();
        post(terms_->sent.number(std::move(packet), now));
    }
}

void Connection::Machine::send_upkeep(Instant now) {
    SentStream& sent = terms_->sent;
    if (newest_ > received_.last() && is_due(asking_due_, now, asking_interval)) {
        Packet request = blank(flag::request_retransmit, now);
        request.request_retransmit = received_.missing(newest_);
        post(write_packet(request));
    }
    const bool acks = is_due(ack_due_, now, ack_interval);
    // ACE files a bare ack that overtakes two datagrams in the place of the later one, which it then loses
    // for good. So while two are in flight, the ack goes with an echo and has a number of its own.
    const bool bare = sent.kept() < 2;
    if (acks && bare) post(write_packet(blank(flag::ack, now)));
    const auto interval = sent.kept() < message_window ? echo_interval : 1s;
    if ((is_due(echo_due_, now, interval) || (acks && !bare)) && sent.kept() < echo_window)
        post(sent.number(blank(flag::encrypted_checksum | flag::echo | (acks && !bare ? flag::ack : 0), now),
                         now));
}

void Connection::Machine::resend(std::uint32_t sequence, Instant now) {
    auto bytes = terms_->sent.resend(sequence, now);
    if (!bytes) return;
    ++traffic.resent;
    post(std::move(*bytes));
}

void Connection::Machine::post(Bytes bytes, ServerPort port) {
    ++traffic.sent;
    outgoing.push_back({port, std::move(bytes)});
}

Packet Connection::Machine::blank(std::uint32_t flags, Instant now) const {
    return {.header = {.sequence = terms_->sent.last(),
                       .flags = flags,
                       .id = static_cast<std::uint16_t>(terms_->offer.client_id),
                       .time = static_cast<std::uint16_t>((now - start_) / 500ms),
                       .iteration = 1},
            .ack = received_.last(),
            .echo = static_cast<float>(seconds_of(now - start_))};
}

Connection::Connection(Credentials credentials, Instant now)
    : machine_{std::make_unique<Machine>(std::move(credentials), now)} {}
Connection::Connection(Connection&&) noexcept = default;
Connection& Connection::operator=(Connection&&) noexcept = default;
Connection::~Connection() = default;

bool Connection::send(ByteView message) {
    return machine_->send(message);
}

std::optional<Bytes> Connection::next_message() {
    return machine_->next_message();
}

void Connection::close() {
    machine_->end(Ending::closed, "The connection was closed.");
}

void Connection::exchange(Link& link, Instant now) {
    if (const auto arrived = link.receive(now))
        for (const Datagram& datagram : *arrived) receive(datagram, now);
    else
        machine_->end(Ending::unusable, arrived.error().message);
    update(now);
    for (const Datagram& datagram : take_datagrams()) link.send(datagram, now);
}

void Connection::receive(const Datagram& datagram, Instant now) {
    machine_->receive(datagram, now);
}

void Connection::update(Instant now) {
    machine_->update(now);
}

std::vector<Datagram> Connection::take_datagrams() {
    return std::exchange(machine_->outgoing, {});
}

Connection::State Connection::state() const {
    return machine_->state;
}

std::optional<Ending> Connection::ending() const {
    return machine_->ending;
}

const std::string& Connection::ending_text() const {
    return machine_->ending_text;
}

std::optional<double> Connection::server_time(Instant now) const {
    if (!machine_->clocks) return {};
    return machine_->clocks->first + seconds_of(now - machine_->clocks->second);
}

const Traffic& Connection::traffic() const {
    return machine_->traffic;
}

}  // namespace acdream::net
