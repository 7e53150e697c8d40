#include "patching/patching.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::client {
namespace {

using dat::DatKind;
using dat::detail::Patches;

std::optional<DatKind> kind_of(const net::DatFile& file) {
    for (const auto& [kind, known] : dat_files)
        if (known.type == file.type && known.id == file.id) return kind;
    return std::nullopt;
}

Result<> apply_patches(ClientContext& context) {
    const auto assets = context.assets.patched(context.patching.folder);
    if (!assets) return fail(assets);
    if (*assets == context.assets) return {};
    context.assets = *assets;
    context.tables = GameTables::of(context.assets);
    context.physics = physics::World{context.assets};
    context.patching.changes_seen = 0;
    return {};
}

bool holds_patches(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator file{folder, error}, end; !error && file != end;
         file.increment(error))
        if (file->path().extension() == ".dat") return true;
    return false;
}

void mark_received(ClientContext& context, Download::DatPart& part, std::uint32_t id) {
    --part.lacking[part.wanted.extract(id).mapped()];
    ++context.state.patch->records;
}

/// An iteration is claimed in the same file as its last records, or a later one.
Result<> save_part(ClientContext& context, DatKind kind) {
    Patches& patches = *context.patching.download->patches;
    Download::DatPart& part = context.patching.download->parts[std::to_underlying(kind)];
    if (part.lacking.empty()) return {};
    if (const auto fresh = patches.refresh(kind); !fresh) return fresh;
    // Another client may have had the same records already.
    const auto is_held = [&](const auto& record) { return patches.holds(kind, record.id, record.iteration); };
    std::erase_if(part.unsaved, is_held);
    std::uint32_t whole = patches.iteration(kind);
    while (!part.wanted.empty() && whole >= part.lacking.rbegin()->first)
        mark_received(context, part, part.wanted.begin()->first);

    while (!part.lacking.empty() && part.lacking.begin()->second == 0)
        whole = std::max(whole, part.lacking.extract(part.lacking.begin()).key());
    if (part.unsaved.empty() && whole == patches.iteration(kind)) return {};
    return patches.add(kind, std::exchange(part.unsaved, {}), whole);
}

Result<> save_download(ClientContext& context) {
    Download& download = *context.patching.download;
    download.saved_at = context.state.time;
    download.unsaved_bytes = 0;
    for (const auto& [kind, file] : dat_files) {
        if (const auto saved = save_part(context, kind); !saved) {
            context.patching.download.reset();  // What it counts as saved may not be.
            return saved;
        }
    }
    return {};
}

}  // namespace

Result<> begin_patching(ClientContext& context) {
    const bool had_folder = !context.patching.folder.empty();
    context.patching = {.folder = context.options.patch_folder,
                        .changes_seen = context.patching.changes_seen};
    if (holds_patches(context.patching.folder)) context.patching.cell_service = CellService::available;
    // Assets that were patched by the client's owner stay so.
    if (context.patching.folder.empty() && !had_folder) return {};
    return apply_patches(context);
}

void end_patching(ClientContext& context) {
    if (const auto saved = context.patching.download ? save_download(context) : Result<>{}; !saved)
        context.assets.log().warning(saved.error().message);
    context.patching.download.reset();
    context.state.patch.reset();
}

bool is_patched(const ClientContext& context) {
    const dat::Dats own = Patches::laid_over(context.assets.dats(), nullptr);
    return std::ranges::any_of(dat_files, [&](const auto& file) {
        return context.assets.dats().iteration(file.first) > own.iteration(file.first);
    });
}

c2s::DatVersions versions_for(const ClientContext& context, const s2c::DatInterrogation& question) {
    constexpr std::uint32_t allows_highres = 0x4;
    c2s::DatVersions versions;
    for (const auto& [kind, file] : dat_files) {
        if (kind == DatKind::highres && (question.product & allows_highres) == 0) continue;
        const auto count = static_cast<std::int32_t>(context.assets.dats().iteration(kind));
        if (count > 0) versions.dats.push_back({file, count, {-count, 1}});
    }
    return versions;
}

Result<> handle_patch_offer(ClientContext& context, const s2c::DatPatchBegin& offer) {
    constexpr std::uint32_t max_iteration = 1'000'000;
    if (context.patching.download) return fail("it was offered twice");
    if (offer.total_bytes > max_patch_bytes)
        return fail("it has {} MiB, and the limit is {}", offer.total_bytes >> 20, max_patch_bytes >> 20);
    const auto patches = Patches::open(context.patching.folder, context.assets.dats(), context.assets.log());
    if (!patches) return fail(patches);

    Download download{.patches = *patches, .saved_at = context.state.time};
    PatchProgress progress{.total_bytes = offer.total_bytes};
    for (const net::DatPatch& patch : offer.patches) {
        const auto kind = kind_of(patch.dat);
        if (!kind)
            return fail("it is for an unknown dat, of type {} and id {}", patch.dat.type, patch.dat.id);
        if (patch.iteration > max_iteration)
            return fail("it has iteration {}, and the limit is {}", patch.iteration, max_iteration);
        if (download.patches->iteration(*kind) < context.assets.dats().iteration(*kind))
            return fail("{}: files were removed from it meanwhile", context.patching.folder.string());
        if (patch.iteration <= download.patches->iteration(*kind)) continue;

        Download::DatPart& part = download.parts[std::to_underlying(*kind)];
        std::size_t& lacking = part.lacking[patch.iteration];
        const std::set<std::uint32_t> sent{patch.download.begin(), patch.download.end()};
        // ACE lists a dat's iteration file like any entry, but cannot send it.
        for (const std::uint32_t id : patch.purge) {
            if (id != dat::iteration_file_id && !sent.contains(id))
                part.unsaved.push_back({id, patch.iteration});
        }
        for (const std::uint32_t id : sent) {
            if (id == dat::iteration_file_id) continue;
            if (download.patches->holds(*kind, id, patch.iteration)) {
                ++progress.records;
            } else if (part.wanted.try_emplace(id, patch.iteration).second) {
                ++lacking;
            } else {
                return fail("it lists {} twice", hex_id(id));
            }
            ++progress.total_records;
        }
    }
    context.patching.cell_service = CellService::available;
    context.patching.download = std::move(download);
    context.state.patch = progress;
    context.session.stage_began = context.state.time;
    return {};
}

Result<> handle_patch_record(ClientContext& context, s2c::DatRecord& record) {
    constexpr std::uint64_t max_unsaved_bytes = 16 << 20;
    const auto kind = kind_of(record.dat);
    if (!kind) return {};
    Download& download = *context.patching.download;
    Download::DatPart& part = download.parts[std::to_underlying(*kind)];
    context.session.stage_began = context.state.time;
    context.state.patch->bytes += record.data.size();
    // ACE sends an iteration from its start, with what an earlier login has kept.
    const auto wanted = part.wanted.find(record.id);
    if (wanted == part.wanted.end()) return {};

    auto bytes =
        dat::detail::unpack_patch_record(*kind, record.id, record.compressed, std::move(record.data));
    if (!bytes) return fail(bytes);
    if ((download.bytes += bytes->size()) > max_patch_bytes)
        return fail("it has more than the limit of {} MiB", max_patch_bytes >> 20);
    download.unsaved_bytes += bytes->size();
    part.unsaved.push_back({record.id, wanted->second, std::move(*bytes)});
    mark_received(context, part, record.id);
    return download.unsaved_bytes > max_unsaved_bytes ? save_download(context) : Result<>{};
}

Result<> update_download(ClientContext& context) {
    constexpr double seconds_between_saves = 1;
    if (!context.patching.download) return {};
    const auto is_whole = [&] { return context.state.patch->records == context.state.patch->total_records; };
    if (!is_whole() && context.state.time < context.patching.download->saved_at + seconds_between_saves)
        return {};
    if (const auto saved = save_download(context); !saved || !is_whole()) return saved;

    end_patching(context);
    if (const auto taken = apply_patches(context); !taken) return taken;
    context.patching.accepted = false;
    context.session.stage_began = context.state.time;
    context.send(c2s::DatsDone{});
    return {};
}

}  // namespace acdream::client
