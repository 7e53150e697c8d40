#include <acdream/base/detail/fail.hpp>
#include <acdream/net/capture.hpp>

#include "capture/frame.hpp"
#include "capture/secrets.hpp"
#include "transport/fragments.hpp"
#include "transport/keys.hpp"

#include <pcap/pcap.h>

#include <set>

namespace acdream::net {

using namespace wire;

namespace {

/// One direction of one connection.
class Flow {
public:
    Flow(bool from_server, const CaptureVisitor& visitor, std::size_t connection)
        : from_server_{from_server}, visitor_{&visitor}, connection_{connection} {}

    [[nodiscard]] std::size_t connection() const { return connection_; }
    [[nodiscard]] std::size_t held_bytes() const { return assembler_.held_bytes(); }

    void begin(std::uint32_t seed, double time, std::size_t connection) {
        finish(time);
        connection_ = connection;
        keys_.emplace(seed);
        assembler_ = Assembler{from_server_ ? 0U : 1U};
    }

    void check(const Packet& packet, CapturedDatagram& datagram) {
        if (!packet.has(flag::encrypted_checksum)) {
            datagram.sound = packet.key == 0;
        } else if (keys_) {
            const auto found = keys_->use(packet.key);
            datagram.sound = found.has_value();
            if (found) datagram.key_index = found->index;
        } else {
            datagram.sound.reset();
        }
    }

    void add(std::vector<Fragment> fragments, double time) {
        constexpr double patience = 30;
        // With no handshake the first sequence is unknown, and earlier ones may still be on their way.
        constexpr double first_patience = 1;
        if (!assembler_.earliest()) progress_time_ = time;
        for (Fragment& fragment : fragments) assembler_.add(std::move(fragment));
        release(time);
        while (assembler_.earliest() &&
               (time - progress_time_ > (keys_ || started_ ? patience : first_patience) ||
                assembler_.held_bytes() > Connection::max_held_bytes))
            skip_gap(time);
    }

    void finish(double time) {
        while (assembler_.earliest()) skip_gap(time);
    }

private:
    void skip_gap(double time) {
        assembler_.give_up_on_earliest();
        release(time);
    }

    void release(double time) {
        while (auto whole = assembler_.pop()) {
            started_ = true;
            if (!from_server_) hide_password(whole->bytes);
            progress_time_ = time;
            if (visitor_->message)
                visitor_->message(
                    {time, from_server_, whole->sequence, std::move(whole->bytes), connection_});
        }
    }

    bool from_server_;
    const CaptureVisitor* visitor_;
    std::size_t connection_;
    std::optional<KeyWindow> keys_;
    Assembler assembler_{0};
    bool started_ = false;
    double progress_time_ = 0;
};

/// Picks AC's datagrams out of all UDP, and follows each client's connection.
class Eavesdropper {
public:
    explicit Eavesdropper(const CaptureVisitor& visitor) : visitor_{&visitor} {}

    void hear(const UdpFrame& frame, double stamp) {
        const auto header = read_header(frame.payload);
        if (!header) return;
        auto packet = read_packet(frame.payload);
        const bool is_login = packet && packet->has(flag::login) && packet->key == 0;
        if (is_login) servers_.insert(frame.to);
        const bool from_server = !is_server(frame.to);
        if (from_server && !is_server(frame.from)) return;

        if (!first_stamp_) first_stamp_ = stamp;
        time_ = std::max(time_, stamp - *first_stamp_);
        Talk& talk = talk_with(from_server ? frame.to : frame.from);
        Flow& flow = from_server ? talk.down : talk.up;
        CapturedDatagram datagram{time_,         from_server,          header->sequence,
                                  header->flags, frame.payload.size(), false};
        if (packet) flow.check(*packet, datagram);
        const bool usable = datagram.sound != false;
        if (is_login) datagram.account = packet->login.credentials.account;
        if (usable && from_server && packet->has(flag::time)) datagram.server_time = packet->time;
        if (usable && from_server && packet->has(flag::connect_request) &&
            talk.cookie != packet->connect_request.cookie) {
            datagram.server_time = packet->connect_request.time;
            talk.cookie = packet->connect_request.cookie;
            talk.down.begin(packet->connect_request.server_seed, time_, ++connections_);
            talk.up.begin(packet->connect_request.client_seed, time_, connections_);
        }
        datagram.connection = flow.connection();
        if (visitor_->datagram) visitor_->datagram(datagram);
        if (usable) flow.add(std::move(packet->fragments), time_);
        constexpr std::size_t between_counts = 1024;
        if (++heard_ % between_counts == 0 && held_bytes() > 2 * Connection::max_held_bytes) skip_all_gaps();
    }

    void finish() {
        skip_all_gaps();
        talks_.clear();
    }

private:
    struct Talk {
        Flow down, up;
        std::optional<std::uint64_t> cookie;
    };

    [[nodiscard]] std::size_t held_bytes() const {
        std::size_t bytes = 0;
        for (const auto& [client, talk] : talks_) bytes += talk.down.held_bytes() + talk.up.held_bytes();
        return bytes;
    }

    void skip_all_gaps() {
        for (auto& [client, talk] : talks_) {
            talk.down.finish(time_);
            talk.up.finish(time_);
        }
    }

    [[nodiscard]] bool is_server(Endpoint endpoint) const {
        if (servers_.empty()) return endpoint.port == default_port || endpoint.port == default_port + 1;
        if (servers_.contains(endpoint)) return true;
        --endpoint.port;
        return servers_.contains(endpoint);
    }

    Talk& talk_with(const Endpoint& client) {
        constexpr std::size_t max_clients = 1024;
        if (talks_.size() >= max_clients && !talks_.contains(client)) finish();
        if (!talks_.contains(client)) ++connections_;
        return talks_
            .try_emplace(client, Flow{true, *visitor_, connections_}, Flow{false, *visitor_, connections_})
            .first->second;
    }

    const CaptureVisitor* visitor_;
    std::set<Endpoint> servers_;
    std::map<Endpoint, Talk> talks_;
    std::optional<double> first_stamp_;
    double time_ = 0;
    std::size_t connections_ = 0;
    std::size_t heard_ = 0;
};

}  // namespace

Result<> read_capture(const std::filesystem::path& path, const CaptureVisitor& visitor) {
    const std::string name = path.string();
    if (std::error_code error; !std::filesystem::exists(path, error))
        return fail_absent("{}: no such file", name);
    std::array<char, PCAP_ERRBUF_SIZE> problem{};
    const std::unique_ptr<pcap_t, void (*)(pcap_t*)> file{pcap_open_offline(name.c_str(), problem.data()),
                                                          pcap_close};
    if (!file) return fail("{}: not a pcap or pcapng capture: {}", name, problem.data());
    const int link_type = pcap_datalink(file.get());
    if (!knows_link_type(link_type))
        return fail("{}: its link type, {}, is not Ethernet, loopback or raw IP", name, link_type);

    Eavesdropper eavesdropper{visitor};
    pcap_pkthdr* record = nullptr;
    const std::uint8_t* data = nullptr;
    int status = 0;
    std::size_t number = 1;
    for (; (status = pcap_next_ex(file.get(), &record, &data)) == 1; ++number)
        if (const auto frame = read_frame(link_type, {data, record->caplen}))
            eavesdropper.hear(*frame, double(record->ts.tv_sec) + double(record->ts.tv_usec) / 1e6);
    eavesdropper.finish();
    if (status != PCAP_ERROR_BREAK) return fail("{}, frame {}: {}", name, number, pcap_geterr(file.get()));
    return {};
}

}  // namespace acdream::net
