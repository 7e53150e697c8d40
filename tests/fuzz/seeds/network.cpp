#include "support/network.hpp"
#include "seeds.hpp"
#include "support/demo_dats_copy.hpp"
#include "targets/message_types.hpp"

#include <acdream/client/client.hpp>
#include <acdream/dat/texture.hpp>
#include <acdream/demo/landmarks.hpp>
#include <acdream/net/capture.hpp>
#include <acdream/serve/server.hpp>

#include <set>

namespace acdream::fuzz {
namespace {

using namespace std::chrono_literals;

/// A player on the practice server, and all that passes between them.
struct RecordedSession {
    RecordedSession(const serve::Options& options, const std::filesystem::path& patch_folder)
        : server{serve::Server::open(assets, now, options).value()},
          player{assets,
                 {.filter =
                      [this](Bytes& message, bool from_server) {
                          messages.push_back({!from_server, message});
                          return true;
                      },
                  .patch_folder = patch_folder}} {
        network.drops = [this](const net::Datagram& datagram, bool from_server) {
            const int port = datagram.port == net::ServerPort::second ? tag::second_port : 0;
            datagrams.push_back({static_cast<std::uint8_t>(int{!from_server} | port), datagram.bytes});
            return false;
        };
        player.connect(network.link(), {"ann", "secret"}, "Ann");
        run(6s);
    }

    void run(std::chrono::milliseconds time) {
        for (const net::Instant end = now + time; now < end; now += 50ms) {
            player.update(now);
            network.serve(server, now);
        }
    }

    /// Makes the server say as many kinds of message as it can.
    void play() {
        for (const char* line :
             {"Hello", ":waves", "*wave*", "/tell Ann, hello", "@grantxp 5000", "@ci 273 500"})
            player.submit(line);
        player.create_fellowship("Band");
        player.watch_allegiance(true);
        player.raise(client::Attribute::strength);
        player.jump(0.5F);
        run(2s);
        std::set<client::ObjectId> known;
        for (const auto& [id, object] : player.state().objects) known.insert(id);
        for (const client::ObjectId id : known) {
            player.select(id);
            player.appraise(id);
            player.activate(id);
            run(6s);
        }
        player.submit("@teleloc " + to_string(demo::places::dungeon_hall.position()));
        player.toggle_combat();
        run(60s);
        player.log_off();
        run(10s);
    }

    std::vector<Piece> datagrams, messages;
    world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
    net::Instant now;
    test::Network network;
    serve::Server server;
    client::Client player;
};

void add_conversation(Seeds& seeds, std::vector<Piece> datagrams) {
    datagrams.resize(std::min<std::size_t>(datagrams.size(), 32));
    seeds.add("datagrams", join_pieces(datagrams));
    auto capture = net::CaptureWriter::create(seeds.next("captures")).value();
    for (net::Instant now; const Piece& piece : datagrams) {
        const auto port =
            (piece.tag & tag::second_port) != 0 ? net::ServerPort::second : net::ServerPort::first;
        capture.write({port, piece.bytes}, (piece.tag & tag::from_client) == 0, now += 50ms);
    }
}

/// A few of each kind that was heard, and a blank one of every other.
std::vector<Piece> samples_of(const std::vector<Piece>& heard, net::Envelope envelope) {
    constexpr int of_each_kind = 3;
    std::vector<Piece> samples;
    std::map<std::pair<int, net::MessageKind>, int> taken;
    for (const Piece& piece : heard) {
        if (++taken[{piece.tag, net::peek_kind(piece.bytes)}] <= of_each_kind) samples.push_back(piece);
    }
    for (const MessageType& type : message_types) {
        if (taken.contains({type.from_client(), type.kind})) continue;
        samples.push_back(
            {type.from_client(),
             net::detail::write_message(type.kind, envelope, type.list, type.blank().get()).value()});
    }
    return samples;
}

/// Each seed for the client is the player's arrival, and then a few messages.
void add_messages(Seeds& seeds, const std::vector<Piece>& heard) {
    constexpr std::size_t in_each = 6;
    const auto first = [&](net::MessageKind kind) {
        return std::ranges::find(heard, kind, [](const Piece& piece) { return net::peek_kind(piece.bytes); });
    };
    const Piece& description = *first(net::s2c::PlayerDescription::kind);
    const std::vector arrival{description, *first(net::s2c::PlayerIs::kind),
                              *first(net::s2c::CreateObject::kind)};
    std::vector<Piece> story = arrival;
    for (Piece sample : samples_of(heard, net::peek_envelope(description.bytes))) {
        seeds.add_piece("messages", sample);
        const net::MessageKind kind = net::peek_kind(sample.bytes);
        if (sample.tag == tag::from_client && kind != net::c2s::Move::kind && kind != net::c2s::Jump::kind)
            continue;
        sample.tag |= 1 << tag::time_shift;
        story.push_back(std::move(sample));
        if (story.size() < arrival.size() + in_each) continue;
        seeds.add("client", join_pieces(std::exchange(story, arrival)));
    }
}

void add_patch(Seeds& seeds) {
    const test::DemoDatsCopy newer;
    newer.add_fillers(2, 1);
    newer.change(dat::DatKind::portal, 4, [&](dat::DatWriter& portal) {
        portal.add(dat::region_id.value, dat::encode(newer.dats().load(dat::region_id).value()).value(), 4);
    });
    const dat::Palette palette{.id = {dat::Palette::kind.last}, .colors = {{}, {}}};
    newer.change(dat::DatKind::language, 2, [&](dat::DatWriter& language) {
        language.add(palette.id.value, dat::encode(palette).value(), 2);
    });
    const test::ScratchFolder folder;
    const RecordedSession visit{{.patch = newer.dats()}, folder.path()};
    std::vector<Piece> heard;
    for (const Piece& piece : visit.messages) {
        if (piece.tag != tag::from_client) heard.push_back({1 << tag::time_shift, piece.bytes});
        if (net::peek_kind(piece.bytes) == net::s2c::PlayerDescription::kind) break;
    }
    seeds.add("patches", join_pieces(heard));
}

}  // namespace

void add_network_seeds(Seeds& seeds) {
    RecordedSession visit{{}, {}};
    add_conversation(seeds, visit.datagrams);
    visit.play();
    add_messages(seeds, visit.messages);
    add_patch(seeds);
}

}  // namespace acdream::fuzz
