#include "patching/patching.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::client {
namespace {

using dat::DatKind;
using dat::detail::Patches;

/// In the order in which retail reports them.
constexpr std::array<std::pair<DatKind, net::DatFile>, 4> dat_files{{{DatKind::portal, {0, 1}},
                                                                     {DatKind::cell, {1, 2}},
                                                                     {DatKind::language, {1, 3}},
                                                                     {DatKind::highres, {0x69466948, 1}}}};

std::optional<DatKind> kind_of(const net::DatFile& file) {
    for (const auto& [kind, known] : dat_files)
        if (known.type == file.type && known.id == file.id) return kind;
    return std::nullopt;
}

Result<> take_up_patches(Game& game) {
    const auto assets = game.assets.patched(game.patching.folder);
    if (!assets) return fail(assets);
    if (*assets == game.assets) return {};
    game.assets = *assets;
    game.rules = Rules::of(game.assets);
    game.physics = physics::World{game.assets};
    game.patching.changes_seen = 0;
    return {};
}

bool holds_patches(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator file{folder, error}, end; !error && file != end;
         file.increment(error))
        if (file->path().extension() == ".dat") return true;
    return false;
}

void cross_off(Game& game, Download::Share& share, std::uint32_t id) {
    --share.lacking[share.wanted.extract(id).mapped()];
    ++game.state.patch->records;
}

/// An iteration is claimed in the same file as its last records, or a later one.
Result<> save_share(Game& game, DatKind kind) {
    Patches& patches = *game.patching.download->patches;
    Download::Share& share = game.patching.download->shares[std::to_underlying(kind)];
    if (share.lacking.empty()) return {};
    if (const auto fresh = patches.refresh(kind); !fresh) return fresh;
    // Another client may have had the same records already.
    const auto is_held = [&](const auto& record) { return patches.holds(kind, record.id, record.iteration); };
    std::erase_if(share.unsaved, is_held);
    std::uint32_t whole = patches.iteration(kind);
    while (!share.wanted.empty() && whole >= share.lacking.rbegin()->first)
        cross_off(game, share, share.wanted.begin()->first);

    while (!share.lacking.empty() && share.lacking.begin()->second == 0)
        whole = std::max(whole, share.lacking.extract(share.lacking.begin()).key());
    if (share.unsaved.empty() && whole == patches.iteration(kind)) return {};
    return patches.add(kind, std::exchange(share.unsaved, {}), whole);
}

Result<> save_download(Game& game) {
    Download& download = *game.patching.download;
    download.saved_at = game.state.time;
    download.unsaved_bytes = 0;
    for (const auto& [kind, file] : dat_files) {
        if (const auto saved = save_share(game, kind); !saved) {
            game.patching.download.reset();  // What it counts as saved may not be.
            return saved;
        }
    }
    return {};
}

}  // namespace

Result<> begin_patching(Game& game) {
    const bool had_folder = !game.patching.folder.empty();
    game.patching = {.folder = game.options.patch_folder, .changes_seen = game.patching.changes_seen};
    if (holds_patches(game.patching.folder)) game.patching.cell_service = CellService::available;
    // Assets that were patched by the client's owner stay so.
    if (game.patching.folder.empty() && !had_folder) return {};
    return take_up_patches(game);
}

void end_patching(Game& game) {
    if (const auto saved = game.patching.download ? save_download(game) : Result<>{}; !saved)
        game.assets.log().warning(saved.error().message);
    game.patching.download.reset();
    game.state.patch.reset();
}

bool is_patched(const Game& game) {
    const dat::Dats own = Patches::laid_over(game.assets.dats(), nullptr);
    return std::ranges::any_of(dat_files, [&](const auto& file) {
        return game.assets.dats().iteration(file.first) > own.iteration(file.first);
    });
}

c2s::DatVersions versions_for(const Game& game, const s2c::DatInterrogation& question) {
    constexpr std::uint32_t allows_highres = 0x4;
    c2s::DatVersions versions;
    for (const auto& [kind, file] : dat_files) {
        if (kind == DatKind::highres && (question.product & allows_highres) == 0) continue;
        const auto count = static_cast<std::int32_t>(game.assets.dats().iteration(kind));
        if (count > 0) versions.dats.push_back({file, count, {-count, 1}});
    }
    return versions;
}

Result<> take_offer(Game& game, const s2c::DatPatchBegin& offer) {
    constexpr std::uint32_t max_iteration = 1'000'000;
    if (game.patching.download) return fail("it was offered twice");
    if (offer.total_bytes > max_patch_bytes)
        return fail("it has {} MiB, and the limit is {}", offer.total_bytes >> 20, max_patch_bytes >> 20);
    const auto patches = Patches::open(game.patching.folder, game.assets.dats(), game.assets.log());
    if (!patches) return fail(patches);

    Download download{.patches = *patches, .saved_at = game.state.time};
    PatchProgress progress{.total_bytes = offer.total_bytes};
    for (const net::DatPatch& patch : offer.patches) {
        const auto kind = kind_of(patch.dat);
        if (!kind)
            return fail("it is for an unknown dat, of type {} and id {}", patch.dat.type, patch.dat.id);
        if (patch.iteration > max_iteration)
            return fail("it has iteration {}, and the limit is {}", patch.iteration, max_iteration);
        if (download.patches->iteration(*kind) < game.assets.dats().iteration(*kind))
            return fail("{}: files were removed from it meanwhile", game.patching.folder.string());
        if (patch.iteration <= download.patches->iteration(*kind)) continue;

        Download::Share& share = download.shares[std::to_underlying(*kind)];
        std::size_t& lacking = share.lacking[patch.iteration];
        const std::set<std::uint32_t> sent{patch.download.begin(), patch.download.end()};
        // ACE lists a dat's iteration file like any entry, but cannot send it.
        for (const std::uint32_t id : patch.purge) {
            if (id != dat::iteration_file_id && !sent.contains(id))
                share.unsaved.push_back({id, patch.iteration});
        }
        for (const std::uint32_t id : sent) {
            if (id == dat::iteration_file_id) continue;
            if (download.patches->holds(*kind, id, patch.iteration)) {
                ++progress.records;
            } else if (share.wanted.try_emplace(id, patch.iteration).second) {
                ++lacking;
            } else {
                return fail("it lists {} twice", hex_id(id));
            }
            ++progress.total_records;
        }
    }
    game.patching.cell_service = CellService::available;
    game.patching.download = std::move(download);
    game.state.patch = progress;
    game.stage_began = game.state.time;
    return {};
}

Result<> take_patch_record(Game& game, s2c::DatRecord& record) {
    constexpr std::uint64_t most_unsaved_bytes = 16 << 20;
    const auto kind = kind_of(record.dat);
    if (!kind) return {};
    Download& download = *game.patching.download;
    Download::Share& share = download.shares[std::to_underlying(*kind)];
    game.stage_began = game.state.time;
    game.state.patch->bytes += record.data.size();
    // ACE sends an iteration from its start, with what an earlier login has kept.
    const auto wanted = share.wanted.find(record.id);
    if (wanted == share.wanted.end()) return {};

    auto bytes =
        dat::detail::unpack_patch_record(*kind, record.id, record.compressed, std::move(record.data));
    if (!bytes) return fail(bytes);
    if ((download.bytes += bytes->size()) > max_patch_bytes)
        return fail("it has more than the limit of {} MiB", max_patch_bytes >> 20);
    download.unsaved_bytes += bytes->size();
    share.unsaved.push_back({record.id, wanted->second, std::move(*bytes)});
    cross_off(game, share, record.id);
    return download.unsaved_bytes > most_unsaved_bytes ? save_download(game) : Result<>{};
}

Result<> tend_download(Game& game) {
    constexpr double seconds_between_saves = 1;
    if (!game.patching.download) return {};
    const auto is_whole = [&] { return game.state.patch->records == game.state.patch->total_records; };
    if (!is_whole() && game.state.time < game.patching.download->saved_at + seconds_between_saves) return {};
    if (const auto saved = save_download(game); !saved || !is_whole()) return saved;

    end_patching(game);
    if (const auto taken = take_up_patches(game); !taken) return taken;
    game.patching.accepted = false;
    game.stage_began = game.state.time;
    game.send(c2s::DatsDone{});
    return {};
}

}  // namespace acdream::client
