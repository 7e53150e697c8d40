#include "patching/patching.hpp"

#include "movement/bodies.hpp"
#include "movement/player_movement.hpp"
#include "session/login.hpp"

#include <acdream/world/cells.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace acdream::client {
namespace {

/// ACE has one queue for a client, so a long one would hold up the place that a portal leads to.
constexpr std::size_t max_awaited = 48;
/// Seconds without any record. ACE sends none for 5 s after it has offered a patch.
constexpr double timeout = 10;

void request_record(ClientContext& context, CellId id) {
    constexpr std::uint32_t landblock_type = 1, info_type = 2, cell_type = 3;
    CellRequests& requests = context.world_session.cell_requests;
    if (requests.asked.contains(id.value) || context.assets.dats().contains(id)) return;
    if (context.patching.cell_service != CellService::available && !std::exchange(requests.may_probe, false))
        return;
    if (requests.awaited.size() >= max_awaited) {
        requests.all_asked = false;
        return;
    }
    if (requests.awaited.empty()) requests.last_record_at = context.state.time;
    requests.asked.insert(id.value);
    requests.awaited.insert(id.value);
    const bool is_landblock = id.index() == dat::Landblock::cell_index;
    context.send(c2s::RequestDatRecord{is_landblock                                   ? landblock_type
                                       : id.index() == dat::LandblockInfo::cell_index ? info_type
                                                                                      : cell_type,
                                       id.value});
}

void ask_for_block(ClientContext& context, LandblockId block, int distance) {
    constexpr int env_cell_radius = 2;
    const auto record = context.assets.landblock(block);
    if (!record)
        request_record(context, CellId::in(block, dat::Landblock::cell_index));  // Its info comes with it.
    if (record && record->has_objects)
        request_record(context, CellId::in(block, dat::LandblockInfo::cell_index));
    const auto info = distance <= env_cell_radius ? context.assets.landblock_info(block) : nullptr;
    if (!info || (distance > 0 && info->buildings.empty())) return;
    const std::uint32_t end = std::min<std::uint64_t>(std::uint64_t{CellId::first_indoor} + info->cell_count,
                                                      dat::LandblockInfo::cell_index);
    for (std::uint32_t index = CellId::first_indoor; index < end; ++index)
        request_record(context, CellId::in(block, static_cast<std::uint16_t>(index)));
}

/// Nearest first.
void ask_around(ClientContext& context, LandblockId center) {
    constexpr int max_distance = 16;
    CellRequests& requests = context.world_session.cell_requests;
    const bool underground =
        context.self()->position->cell.indoors() && world::is_dungeon(context.assets, center);
    const int radius = underground ? 0 : std::clamp(context.options.cell_radius, 0, max_distance);
    requests.all_asked = true;
    for (int ring = 0; ring <= radius && requests.all_asked; ++ring) {
        for (int x = center.x() - ring; x <= center.x() + ring; ++x) {
            const int step = std::abs(x - center.x()) == ring ? 1 : 2 * ring;
            for (int y = center.y() - ring; y <= center.y() + ring; y += step)
                if (LandblockId::on_map(x, y)) ask_for_block(context, LandblockId::at(x, y), ring);
        }
    }
}

bool lacks_place(const ClientContext& context, CellId cell) {
    return !context.assets.landblock(cell.block()) ||
           (cell.indoors() && !context.assets.dats().contains(cell));
}

void note_cell_service(ClientContext& context) {
    if (context.patching.cell_service == CellService::unknown)
        context.patching.cell_service = CellService::available;
    context.world_session.cell_requests.all_asked = false;
}

bool is_awaited(const CellRequests& requests, LandblockId block) {
    const auto first = requests.awaited.lower_bound(CellId::in(block, 0).value);
    return (first != requests.awaited.end() && CellId{*first}.block() == block) ||
           std::ranges::any_of(requests.unsaved,
                               [&](const auto& record) { return CellId{record.id}.block() == block; });
}

/// Another client of the same Assets may have fetched them.
void apply_new_cells(ClientContext& context) {
    const auto changed = context.assets.changed_blocks(context.patching.changes_seen);
    if (changed.empty()) return;
    CellRequests& requests = context.world_session.cell_requests;
    note_cell_service(context);
    std::erase_if(requests.awaited,
                  [&](std::uint32_t id) { return context.assets.dats().contains(CellId{id}); });
    context.physics.reload();
    for (auto& [id, object] : context.state.objects) {
        if (object.body || !object.position ||
            std::ranges::count(changed, object.position->cell.block()) == 0)
            continue;
        teleport(context, object, Position{*object.position});
        if (object.body && id == context.state.player.id && context.state.stage == Stage::playing)
            resume_keys(context);
    }
}

}  // namespace

void handle_cell(ClientContext& context, s2c::DatRecord& record) {
    constexpr net::DatFile cell_dat{1, 2};
    CellRequests& requests = context.world_session.cell_requests;
    requests.last_record_at = context.state.time;
    // What is left of a patch that another client completed can be ahead of the place in ACE's queue.
    if (context.state.stage == Stage::arriving && requests.center && is_awaited(requests, *requests.center))
        context.session.stage_began = context.state.time;
    const CellId id{record.id};
    const bool with_its_landblock =
        id.index() == dat::LandblockInfo::cell_index && requests.asked.contains(id.value + 1);
    if (record.dat.id != cell_dat.id || !(requests.asked.contains(id.value) || with_its_landblock)) return;
    if (context.patching.cell_service == CellService::unknown) note_cell_service(context);
    requests.awaited.erase(id.value);
    requests.asked.insert(id.value);
    if (context.assets.dats().contains(id)) return;

    auto bytes = dat::detail::unpack_patch_record(dat::DatKind::cell, id.value, record.compressed,
                                                  std::move(record.data));
    if (bytes && (context.patching.cell_bytes += bytes->size()) > max_patch_bytes)
        bytes = std::unexpected{
            Error{fmt::format("the limit of {} MiB has been reached", max_patch_bytes >> 20)}};
    if (!bytes)
        return context.print("A place from the server was refused: " + bytes.error().message, Channel::error);
    requests.unsaved.push_back({.id = id.value, .bytes = std::move(*bytes)});
}

void stop_requesting_cells(ClientContext& context) {
    context.patching.cell_service = CellService::refused;
    context.world_session.cell_requests.awaited.clear();
}

void save_cells(ClientContext& context) {
    CellRequests& requests = context.world_session.cell_requests;
    if (requests.unsaved.empty()) return;
    requests.saved_at = context.state.time;
    if (const auto added = context.assets.add_cells(std::exchange(requests.unsaved, {})); !added)
        context.print("A place from the server cannot be kept: " + added.error().message, Channel::error);
}

void update_cells(ClientContext& context) {
    constexpr double seconds_between_saves = 1;
    const Object* player = context.self();
    if (context.patching.folder.empty() || !context.session.connection || !context.in_world() ||
        player == nullptr || !player->position)
        return;
    CellRequests& requests = context.world_session.cell_requests;
    const LandblockId center = player->position->cell.block();
    const bool has_entered = requests.center.has_value();
    const bool moved = std::exchange(requests.center, center) != center;
    // ACE with patching off may disconnect a player who asks, though not one who has yet to arrive. So a
    // server is tried with one record on entering the world, and later only if the player has nowhere to
    // stand.
    requests.may_probe = moved && (!has_entered || lacks_place(context, player->position->cell));
    const bool gives_up = !requests.awaited.empty() && context.state.time > requests.last_record_at + timeout;
    if (moved || gives_up) {
        std::erase_if(requests.awaited,
                      [&](std::uint32_t id) { return gives_up || CellId{id}.block() != center; });
        requests.all_asked = false;
    }
    if (requests.awaited.empty() || context.state.time >= requests.saved_at + seconds_between_saves)
        save_cells(context);
    apply_new_cells(context);
    // GDLE answers each request with an error in the chat.
    const bool refused = context.patching.cell_service == CellService::refused || context.session.is_gdle();
    if (!refused && !requests.all_asked && requests.awaited.size() < max_awaited) ask_around(context, center);
    if (context.world_session.teleport.wants_to_arrive) finish_arriving(context);
}

bool awaits_place(ClientContext& context) {
    if (context.patching.folder.empty() || !context.session.connection) return false;
    const LandblockId block = context.self()->position->cell.block();
    return context.world_session.cell_requests.center != block ||
           is_awaited(context.world_session.cell_requests, block);
}

}  // namespace acdream::client
