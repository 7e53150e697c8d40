#include "patching/patcher.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/detail/catalog.hpp>

#include <zlib.h>

#include <cstring>

namespace acdream::serve {
namespace {

using dat::DatKind;

/// In the order of ACE's offer.
constexpr std::array patched_dats{DatKind::portal, DatKind::language, DatKind::cell, DatKind::highres};

DatFile wire_name(DatKind kind) {
    switch (kind) {
    case DatKind::portal: return {0, 1};
    case DatKind::cell: return {1, 2};
    case DatKind::language: return {1, 3};
    case DatKind::highres: break;
    }
    return {0x69466948, 1};
}

/// Compresses a record as ACE does: its size, and then a zlib stream.
Bytes deflated(const Bytes& plain) {
    const auto size = static_cast<std::uint32_t>(plain.size());
    uLongf length = compressBound(size);
    Bytes packed(sizeof size + length);
    std::memcpy(packed.data(), &size, sizeof size);
    compress(&packed[sizeof size], &length, plain.data(), size);
    packed.resize(sizeof size + length);
    return packed;
}

}  // namespace

Patcher::Patcher(const dat::Dats& own, const Options& options)
    : dats_{options.patch.value_or(own)}, options_{options} {}

s2c::DatInterrogation Patcher::interrogation() const {
    const bool allows_highres = options_.patch && dats_.container(DatKind::highres) != nullptr;
    return {.product = allows_highres ? 5U : 1U, .languages = {0, 1}};
}

std::uint32_t Patcher::iteration(DatKind kind) const {
    if (options_.iterations && kind != DatKind::highres)
        return options_.iterations->at(wire_name(kind).id - 1);
    return dats_.iteration(kind);
}

Result<> Patcher::handle(const c2s::DatVersions& versions, PatchQueue& queue, Outbox& outbox) const {
    s2c::DatPatchBegin begin;
    queue = {};
    for (const DatKind kind : patched_dats) {
        const auto theirs = std::ranges::find_if(versions.dats, [&](const DatIterations& each) {
            return each.dat.type == wire_name(kind).type && each.dat.id == wire_name(kind).id;
        });
        const std::int64_t ours = iteration(kind);
        if (theirs == versions.dats.end() || theirs->count == ours || ours == 0) continue;
        if (theirs->count > ours) return fail(" because your DAT files are newer than expected");
        if (theirs->count <= 0 && (kind == DatKind::cell || kind == DatKind::highres)) continue;
        if (!options_.patch) return fail(" because your DAT files are incomplete");
        offer(kind, static_cast<std::uint32_t>(std::max(theirs->count, 0)), begin, queue);
    }
    queue.offered = !begin.patches.empty();
    queue.offered ? outbox.send(begin) : outbox.send(s2c::DatsAccepted{});
    return {};
}

/// Adds a dat's newer iterations to the patch. Cells are only purged: the client asks for them when it gets
/// there.
void Patcher::offer(DatKind kind, std::uint32_t theirs, s2c::DatPatchBegin& begin, PatchQueue& queue) const {
    const dat::Container* file = dats_.container(kind);
    if (file == nullptr) return;
    std::map<std::uint32_t, DatPatch> patches;
    for (std::uint32_t number = theirs + 1; number <= iteration(kind); ++number)
        patches[number] = {wire_name(kind), number};
    for (const dat::Entry& entry : file->list().value_or(std::vector<dat::Entry>{})) {
        const auto patch = patches.find(entry.iteration);
        if (patch == patches.end() || entry.id == dat::iteration_file_id) continue;
        (kind == DatKind::cell ? patch->second.purge : patch->second.download).push_back(entry.id);
    }
    for (auto& [number, patch] : patches) {
        for (const std::uint32_t id : patch.download) {
            if (const auto sent = record(kind, id))
                begin.total_bytes += static_cast<std::uint32_t>(sent->data.size());
            queue.records.emplace_back(kind, id);
        }
        begin.patches.push_back(std::move(patch));
    }
}

void Patcher::handle(const c2s::RequestDatRecord& request, PatchQueue& queue) const {
    constexpr std::uint32_t landblock_type = 1, last_cell_type = 3;
    constexpr std::size_t max_queue = 65536;
    if (request.record_type < landblock_type || request.record_type > last_cell_type ||
        queue.records.size() >= max_queue)
        return;
    if (request.record_type == landblock_type && dats_.contains(CellId{request.id - 1}))
        queue.records.emplace_back(DatKind::cell, request.id - 1);
    if (dats_.contains(CellId{request.id})) queue.records.emplace_back(DatKind::cell, request.id);
}

Result<s2c::DatRecord> Patcher::record(DatKind kind, std::uint32_t id) const {
    const dat::Container& file = *dats_.container(kind);
    auto bytes = dat::detail::read_record(file, id);
    if (!bytes) return fail(bytes);
    s2c::DatRecord record{.dat = wire_name(kind), .id = id, .iteration = file.find(id)->iteration};
    if (kind == DatKind::cell) record.record_type = std::min(0x10000U - CellId{id}.index(), 3U);
    Bytes packed = deflated(*bytes);
    record.compressed = packed.size() < bytes->size();
    record.data = std::move(record.compressed ? packed : *bytes);
    return record;
}

void Patcher::send_due_records(PatchQueue& queue, Outbox& outbox, double now) const {
    constexpr double max_burst = 0.1;  // Seconds' worth.
    constexpr double bytes_a_second = 2 << 20;
    queue.next_at = std::max(queue.next_at, now - max_burst);
    for (; !queue.records.empty() && queue.next_at <= now; queue.records.pop_front()) {
        const auto sent = record(queue.records.front().first, queue.records.front().second);
        sent ? outbox.send(*sent) : outbox.failures.push_back(sent.error());
        const double bytes = sent ? static_cast<double>(sent->data.size()) : 0;
        queue.next_at += std::max(1.0 / options_.patch_rate, bytes / bytes_a_second);
    }
}

}  // namespace acdream::serve
