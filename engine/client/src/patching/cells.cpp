#include "patching/patching.hpp"

#include "bodies.hpp"
#include "login.hpp"
#include "pilot.hpp"

#include <acdream/world/cells.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace acdream::client {
namespace {

/// ACE has one queue for a client, so a long one would hold up the place that a portal leads to.
constexpr std::size_t most_awaited = 48;
/// Seconds without any record. ACE sends none for 5 s after it has offered a patch.
constexpr double patience = 10;

void ask(Game& game, CellId id) {
    constexpr std::uint32_t landblock_type = 1, info_type = 2, cell_type = 3;
    CellOrders& orders = game.visit.cell_orders;
    if (orders.asked.contains(id.value) || game.assets.dats().contains(id)) return;
    if (game.patching.cell_service != CellService::available && !std::exchange(orders.may_probe, false))
        return;
    if (orders.awaited.size() >= most_awaited) {
        orders.all_asked = false;
        return;
    }
    if (orders.awaited.empty()) orders.last_news = game.state.time;
    orders.asked.insert(id.value);
    orders.awaited.insert(id.value);
    const bool is_land = id.index() == dat::Landblock::cell_index;
    game.send(c2s::RequestDatRecord{is_land                                        ? landblock_type
                                    : id.index() == dat::LandblockInfo::cell_index ? info_type
                                                                                   : cell_type,
                                    id.value});
}

void ask_for_block(Game& game, LandblockId block, int distance) {
    constexpr int room_radius = 2;
    const auto land = game.assets.landblock(block);
    if (!land) ask(game, CellId::in(block, dat::Landblock::cell_index));  // Its info comes with it.
    if (land && land->has_objects) ask(game, CellId::in(block, dat::LandblockInfo::cell_index));
    const auto info = distance <= room_radius ? game.assets.landblock_info(block) : nullptr;
    if (!info || (distance > 0 && info->buildings.empty())) return;
    const std::uint32_t end = std::min<std::uint64_t>(std::uint64_t{CellId::first_indoor} + info->cell_count,
                                                      dat::LandblockInfo::cell_index);
    for (std::uint32_t index = CellId::first_indoor; index < end; ++index)
        ask(game, CellId::in(block, static_cast<std::uint16_t>(index)));
}

/// Nearest first.
void ask_around(Game& game, LandblockId center) {
    constexpr int farthest = 16;
    CellOrders& orders = game.visit.cell_orders;
    const bool underground = game.self()->position->cell.indoors() && world::is_dungeon(game.assets, center);
    const int radius = underground ? 0 : std::clamp(game.options.cell_radius, 0, farthest);
    orders.all_asked = true;
    for (int ring = 0; ring <= radius && orders.all_asked; ++ring) {
        for (int x = center.x() - ring; x <= center.x() + ring; ++x) {
            const int step = std::abs(x - center.x()) == ring ? 1 : 2 * ring;
            for (int y = center.y() - ring; y <= center.y() + ring; y += step)
                if (LandblockId::on_map(x, y)) ask_for_block(game, LandblockId::at(x, y), ring);
        }
    }
}

bool lacks_place(const Game& game, CellId cell) {
    return !game.assets.landblock(cell.block()) || (cell.indoors() && !game.assets.dats().contains(cell));
}

void note_cell_service(Game& game) {
    if (game.patching.cell_service == CellService::unknown)
        game.patching.cell_service = CellService::available;
    game.visit.cell_orders.all_asked = false;
}

bool awaits(const CellOrders& orders, LandblockId block) {
    const auto first = orders.awaited.lower_bound(CellId::in(block, 0).value);
    return (first != orders.awaited.end() && CellId{*first}.block() == block) ||
           std::ranges::any_of(orders.unsaved,
                               [&](const auto& record) { return CellId{record.id}.block() == block; });
}

/// Another client of the same Assets may have fetched them.
void take_up_cells(Game& game) {
    const auto changed = game.assets.changed_blocks(game.patching.changes_seen);
    if (changed.empty()) return;
    CellOrders& orders = game.visit.cell_orders;
    note_cell_service(game);
    std::erase_if(orders.awaited, [&](std::uint32_t id) { return game.assets.dats().contains(CellId{id}); });
    game.physics.reload();
    for (auto& [id, object] : game.state.objects) {
        if (object.body || !object.position ||
            std::ranges::count(changed, object.position->cell.block()) == 0)
            continue;
        teleport(game, object, Position{*object.position});
        if (object.body && id == game.state.player.id && game.state.stage == Stage::playing)
            resume_keys(game);
    }
}

}  // namespace

void take_cell(Game& game, s2c::DatRecord& record) {
    constexpr net::DatFile cell_dat{1, 2};
    CellOrders& orders = game.visit.cell_orders;
    orders.last_news = game.state.time;
    // What is left of a patch that another client completed can be ahead of the place in ACE's queue.
    if (game.state.stage == Stage::arriving && orders.center && awaits(orders, *orders.center))
        game.stage_began = game.state.time;
    const CellId id{record.id};
    const bool with_its_land =
        id.index() == dat::LandblockInfo::cell_index && orders.asked.contains(id.value + 1);
    if (record.dat.id != cell_dat.id || !(orders.asked.contains(id.value) || with_its_land)) return;
    if (game.patching.cell_service == CellService::unknown) note_cell_service(game);
    orders.awaited.erase(id.value);
    orders.asked.insert(id.value);
    if (game.assets.dats().contains(id)) return;

    auto bytes = dat::detail::unpack_patch_record(dat::DatKind::cell, id.value, record.compressed,
                                                  std::move(record.data));
    if (bytes && (game.patching.cell_bytes += bytes->size()) > max_patch_bytes)
        bytes = std::unexpected{
            Error{fmt::format("the limit of {} MiB has been reached", max_patch_bytes >> 20)}};
    if (!bytes)
        return game.print("A place from the server was refused: " + bytes.error().message, Channel::error);
    orders.unsaved.push_back({.id = id.value, .bytes = std::move(*bytes)});
}

void stop_requesting_cells(Game& game) {
    game.patching.cell_service = CellService::refused;
    game.visit.cell_orders.awaited.clear();
}

void save_cells(Game& game) {
    CellOrders& orders = game.visit.cell_orders;
    if (orders.unsaved.empty()) return;
    orders.saved_at = game.state.time;
    if (const auto added = game.assets.add_cells(std::exchange(orders.unsaved, {})); !added)
        game.print("A place from the server cannot be kept: " + added.error().message, Channel::error);
}

void tend_cells(Game& game) {
    constexpr double seconds_between_saves = 1;
    const Object* player = game.self();
    if (game.patching.folder.empty() || !game.connection || !game.in_world() || player == nullptr ||
        !player->position)
        return;
    CellOrders& orders = game.visit.cell_orders;
    const LandblockId center = player->position->cell.block();
    const bool has_entered = orders.center.has_value();
    const bool moved = std::exchange(orders.center, center) != center;
    // ACE with patching off may disconnect a player who asks, though not one who has yet to arrive. So a
    // server is tried with one record on entering the world, and later only if the player has nowhere to
    // stand.
    orders.may_probe = moved && (!has_entered || lacks_place(game, player->position->cell));
    const bool gives_up = !orders.awaited.empty() && game.state.time > orders.last_news + patience;
    if (moved || gives_up) {
        std::erase_if(orders.awaited,
                      [&](std::uint32_t id) { return gives_up || CellId{id}.block() != center; });
        orders.all_asked = false;
    }
    if (orders.awaited.empty() || game.state.time >= orders.saved_at + seconds_between_saves)
        save_cells(game);
    take_up_cells(game);
    // GDLE answers each request with a complaint in the chat.
    const bool refused = game.patching.cell_service == CellService::refused ||
                         game.connection->emulator() == net::Emulator::gdle;
    if (!refused && !orders.all_asked && orders.awaited.size() < most_awaited) ask_around(game, center);
    if (game.visit.wants_to_arrive) finish_arriving(game);
}

bool awaits_place(Game& game) {
    if (game.patching.folder.empty() || !game.connection) return false;
    const LandblockId block = game.self()->position->cell.block();
    return game.visit.cell_orders.center != block || awaits(game.visit.cell_orders, block);
}

}  // namespace acdream::client
