#pragma once

#include "capture/frame.hpp"
#include "support/program.hpp"
#include "support/scratch_folder.hpp"
#include "transport/fragments.hpp"
#include "transport/isaac.hpp"

#include <acdream/net/capture.hpp>
#include <acdream/net/messages/chat.hpp>

#include <gmock/gmock.h>

#include <bit>

namespace acdream::test {

namespace wire = net::wire;
namespace flag = wire::flag;

struct TestFrame {
    double time = 0;
    Bytes ip;
};

/// Builds the bytes of a file in either byte order.
struct FileBytes {
    bool big_endian = false;
    std::string bytes;

    template <class... Number>
    FileBytes& put(Number... numbers) {
        const auto one = [&](auto number) {
            if (big_endian) number = std::byteswap(number);
            bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
        };
        (one(numbers), ...);
        return *this;
    }
};

/// A pcap file of raw IP frames, each cut to `snapshot` bytes.
inline std::string as_pcap(const std::vector<TestFrame>& frames, bool big_endian = false,
                           bool nanoseconds = false, std::uint32_t snapshot = 65535) {
    FileBytes file{big_endian};
    file.put(nanoseconds ? 0xA1B23C4DU : 0xA1B2C3D4U, std::uint16_t{2}, std::uint16_t{4}, 0U, 0U, snapshot,
             101U);
    for (const auto& [time, ip] : frames) {
        const auto size = std::uint32_t(ip.size()), kept = std::min(size, snapshot),
                   whole = std::uint32_t(time);
        file.put(whole, std::uint32_t((time - whole) * (nanoseconds ? 1e9 : 1e6)), kept, size);
        file.bytes.append(ip.begin(), ip.begin() + kept);
    }
    return file.bytes;
}

inline Bytes system_text(const std::string& text) {
    return net::encode(net::s2c::SystemText{text}).value();
}

/// A capture that is made datagram by datagram, and what `read_capture` finds in it.
class CaptureTest : public testing::Test {
protected:
    /// One direction between the client and a server.
    struct Sender {
        wire::Endpoint from, to;
        wire::Isaac keys{0};
        std::uint32_t sequence = 1;
    };

    void add(const wire::Endpoint& from, const wire::Endpoint& to, const wire::Packet& packet) {
        frames.push_back({now += 0.25, wire::ipv4_frame(from, to, wire::write_packet(packet))});
    }
    void send(Sender& sender, wire::Packet packet) {
        packet.header.sequence = ++sender.sequence;
        packet.header.flags |= flag::encrypted_checksum | (packet.fragments.empty() ? 0 : flag::fragments);
        packet.key = sender.keys.next();
        add(sender.from, sender.to, packet);
    }
    void send(Sender& sender, std::uint32_t sequence, std::uint32_t id, const Bytes& message) {
        for (wire::Fragment& fragment : wire::split(sequence, message, 9)) {
            fragment.id = id;
            send(sender, {.fragments = {fragment}});
        }
    }
    /// Adds a handshake, and gives the server's direction.
    Sender log_in(const wire::Endpoint& server, std::uint32_t seed, std::uint32_t login = flag::login) {
        const wire::Endpoint second{server.address, std::uint16_t(server.port + 1)};
        add(client, server, {.header = {.flags = login}, .login = {.credentials = {"ann", "pw"}}});
        add(server, client,
            {.header = {.flags = flag::connect_request},
             .connect_request = {.cookie = 7, .server_seed = seed}});
        add(client, second, {.header = {.flags = flag::connect_response}, .connect_response = 7});
        return {second, client, wire::Isaac{seed}};
    }

    Result<> read(const std::string& file) {
        write_file(path, file);
        return read();
    }
    Result<> read() {
        datagrams.clear(), messages.clear(), repeats.clear();
        return net::read_capture(path, {[&](const auto& datagram) { datagrams.push_back(datagram); },
                                        [&](const auto& message) { messages.push_back(message); },
                                        [&](const auto& message) { repeats.push_back(message); },
                                        [&](const auto& counts) { summary = counts; }});
    }
    /// The system texts that were read, joined by spaces.
    [[nodiscard]] std::string texts() const {
        std::string all;
        for (const net::CapturedMessage& message : messages) {
            if (const auto line = net::decode<net::s2c::SystemText>(message.bytes)) all += line->text + ' ';
            if (const auto line = net::decode<net::s2c::Popup>(message.bytes)) all += line->text + ' ';
        }
        return all;
    }

    static constexpr std::uint32_t ace_id = 0x80000000;
    static constexpr wire::Endpoint client{{10, 0, 0, 2}, 4321}, home{{192, 0, 2, 1}, 9000};
    ScratchFolder folder;
    std::filesystem::path path = folder / "test.pcap";
    double now = 1000;
    std::vector<TestFrame> frames;
    std::vector<net::CapturedDatagram> datagrams;
    std::vector<net::CapturedMessage> messages, repeats;
    net::CaptureSummary summary;
};

}  // namespace acdream::test
