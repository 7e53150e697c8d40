#include <acdream/base/detail/fail.hpp>
#include <acdream/net/capture.hpp>

#include "capture/frame.hpp"
#include "capture/secrets.hpp"
#include "transport/packet.hpp"

#include <pcap/pcap.h>

#include <cerrno>

namespace acdream::net {
namespace {

constexpr int longest_frame = 65535;

class Tap final : public Link {
public:
    Tap(std::unique_ptr<Link> link, CaptureWriter writer)
        : link_{std::move(link)}, writer_{std::move(writer)} {}

    void send(const Datagram& datagram, Instant now) override {
        writer_.write(datagram, false, now);
        link_->send(datagram, now);
    }

    Result<std::vector<Datagram>> receive(Instant now) override {
        auto arrived = link_->receive(now);
        if (arrived)
            for (const Datagram& datagram : *arrived) writer_.write(datagram, true, now);
        return arrived;
    }

private:
    std::unique_ptr<Link> link_;
    CaptureWriter writer_;
};

/// The datagram is written anew, since its length and its checksum would tell of a password too.
Bytes without_password(const Bytes& datagram) {
    auto packet = wire::read_packet(datagram);
    if (!packet) return {};
    packet->login.credentials.password.clear();
    for (wire::Fragment& fragment : packet->fragments)
        if (fragment.index == 0) wire::hide_password(fragment.data);
    return wire::write_packet(*packet);
}

}  // namespace

struct CaptureWriter::File {
    std::string name;
    std::unique_ptr<pcap_t, void (*)(pcap_t*)> format{pcap_open_dead(DLT_RAW, longest_frame), pcap_close};
    std::unique_ptr<pcap_dumper_t, void (*)(pcap_dumper_t*)> dumper{nullptr, pcap_dump_close};
    /// From the steady clock to the calendar's.
    std::optional<std::chrono::nanoseconds> clock_gap;
    Result<> status;

    void flush() {
        if (pcap_dump_flush(dumper.get()) != 0)
            status = fail("{}: {}", name, std::generic_category().message(errno));
    }
};

Result<CaptureWriter> CaptureWriter::create(const std::filesystem::path& path) {
    auto file = std::make_shared<File>();
    file->name = path.string();
    file->dumper.reset(pcap_dump_open(file->format.get(), file->name.c_str()));
    if (!file->dumper) return fail("{}", pcap_geterr(file->format.get()));
    file->flush();
    if (!file->status) return fail(file->status);
    return CaptureWriter{std::move(file)};
}

void CaptureWriter::write(const Datagram& datagram, bool from_server, Instant now) {
    using namespace std::chrono;
    constexpr std::uint16_t client_port = 50000;
    if (!file_->status) return;
    const auto server_port = static_cast<std::uint16_t>(default_port + static_cast<int>(datagram.port));
    const Bytes frame =
        from_server ? wire::loopback_frame(server_port, client_port, datagram.bytes)
                    : wire::loopback_frame(client_port, server_port, without_password(datagram.bytes));
    if (!file_->clock_gap) file_->clock_gap = system_clock::now().time_since_epoch() - now.time_since_epoch();
    const auto stamp = duration_cast<microseconds>(now.time_since_epoch() + *file_->clock_gap).count();
    pcap_pkthdr record{};
    record.ts.tv_sec = stamp / 1'000'000;
    record.ts.tv_usec = stamp % 1'000'000;
    record.caplen = record.len = static_cast<std::uint32_t>(frame.size());
    pcap_dump(reinterpret_cast<u_char*>(file_->dumper.get()), &record, frame.data());
    file_->flush();
}

std::unique_ptr<Link> CaptureWriter::tap(std::unique_ptr<Link> link) const {
    return std::make_unique<Tap>(std::move(link), *this);
}

Result<> CaptureWriter::status() const {
    return file_->status;
}

}  // namespace acdream::net
