#pragma once

#include "game.hpp"

#include <acdream/net/messages/login.hpp>

namespace acdream::client {

/// For a new connection: takes the dats of the options' folder of patches.
[[nodiscard]] Result<> begin_patching(Game& game);
/// Saves what has come.
void end_patching(Game& game);
/// Patches have raised the iteration of a dat.
[[nodiscard]] bool is_patched(const Game& game);

[[nodiscard]] c2s::DatVersions versions_for(const Game& game, const s2c::DatInterrogation& question);
[[nodiscard]] Result<> take_offer(Game& game, const s2c::DatPatchBegin& offer);
[[nodiscard]] Result<> take_patch_record(Game& game, s2c::DatRecord& record);
/// Saves now and then, and ends the download once it is whole.
[[nodiscard]] Result<> tend_download(Game& game);

void take_cell(Game& game, s2c::DatRecord& record);
/// The server has refused a request. Nothing more is asked for or awaited on this connection.
void stop_requesting_cells(Game& game);
/// Asks for what the dats lack around the player, and gives bodies to objects whose place has come.
void tend_cells(Game& game);
void save_cells(Game& game);
/// The server has yet to send some of the player's landblock.
[[nodiscard]] bool awaits_place(Game& game);

}  // namespace acdream::client
