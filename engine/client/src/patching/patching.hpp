#pragma once

#include "core/context.hpp"

#include <acdream/net/messages/login.hpp>

namespace acdream::client {

/// The protocol's id of each dat, in the order in which retail reports them.
inline constexpr std::array<std::pair<dat::DatKind, net::DatFile>, 4> dat_files{
    {{dat::DatKind::portal, {0, 1}},
     {dat::DatKind::cell, {1, 2}},
     {dat::DatKind::language, {1, 3}},
     {dat::DatKind::highres, {0x69466948, 1}}}};

/// Lays the patch folder's dats over the user's, for a new connection.
[[nodiscard]] Result<> begin_patching(ClientContext& context);
/// Saves what has been downloaded, and ends the download.
void end_patching(ClientContext& context);
/// Whether patches have raised the iteration of a dat.
[[nodiscard]] bool is_patched(const ClientContext& context);

[[nodiscard]] c2s::DatVersions versions_for(const ClientContext& context,
                                            const s2c::DatInterrogation& question);
[[nodiscard]] Result<> handle_patch_offer(ClientContext& context, const s2c::DatPatchBegin& offer);
[[nodiscard]] Result<> handle_patch_record(ClientContext& context, s2c::DatRecord& record);
/// Saves the download once a second, and ends it once it is complete.
[[nodiscard]] Result<> update_download(ClientContext& context);

void handle_cell(ClientContext& context, s2c::DatRecord& record);
/// Stops asking for cells on this connection, after the server has refused a request.
void stop_requesting_cells(ClientContext& context);
/// Asks for what the dats lack around the player, and gives bodies to objects whose place has come.
void update_cells(ClientContext& context);
void save_cells(ClientContext& context);
/// Whether the server has yet to send some of the player's landblock.
[[nodiscard]] bool awaits_place(ClientContext& context);

}  // namespace acdream::client
