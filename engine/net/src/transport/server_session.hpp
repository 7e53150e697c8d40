#pragma once

#include <acdream/net/detail/listener.hpp>

#include "transport/fragments.hpp"
#include "transport/streams.hpp"

namespace acdream::net::wire {

/// A server's side of one connection.
class ServerSession {
public:
    enum class State : std::uint8_t { unchecked, accepted, connected, leaving, gone };

    ServerSession(Peer peer, const ConnectRequest& request, Instant now, std::chrono::seconds timeout,
                  std::deque<ListenerEvent>& events);

    void send_connect_request();
    void accept();
    void handle_connect_response(std::uint64_t cookie, Instant now);
    void receive(Packet packet, Instant now);
    void send(ByteView message);
    void leave(Instant now);
    void update(Instant now, std::vector<PeerDatagram>& out);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] std::uint32_t client_id() const { return request_.client_id; }

private:
    [[nodiscard]] bool verify_checksum(const Packet& packet);
    void retransmit(const std::vector<std::uint32_t>& sequences, Instant now);
    void request_retransmit(std::uint32_t newest, Instant now);
    void handle_in_order(Packet packet, Instant now);
    void check_clock(float client_time, Instant now);
    void send_messages(Instant now);
    void push_event(ListenerEvent::Kind kind, Bytes message = {});
    [[nodiscard]] Packet make_packet(std::uint32_t flags, Instant now) const;

    Peer peer_;
    ConnectRequest request_;
    std::chrono::seconds timeout_;
    std::deque<ListenerEvent>* events_;
    State state_ = State::unchecked;
    ServerPort port_ = ServerPort::first;
    Instant start_, deadline_, ack_due_, time_due_, retransmit_due_;
    std::vector<Bytes> outgoing_;

    SendWindow sent_;
    std::uint32_t next_message_ = 0;
    std::vector<Fragment> unsent_;

    KeyWindow keys_;
    ReceiveWindow received_;
    Assembler assembler_{1};

    std::optional<double> first_clock_gap_;
    double drift_ = 0;
    int drift_growths_ = 0;
};

}  // namespace acdream::net::wire
