#include "roster.hpp"

#include "text.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace acdream::plugin {
namespace {

namespace fs = std::filesystem;
using Stage = Slot::Stage;

/// Also bounds the depth of the walk through dependencies.
constexpr std::size_t max_plugins = 1024;

std::unexpected<Error> fail_in(const fs::path& file, const Error& cause) {
    return fail("{}: {}", utf8(file), cause.message);
}

Slot::Stamps stamps_of(const Slot& slot) {
    const auto library = find_library(slot.manifest_file.parent_path(), slot.entry_dll);
    return {stamp_of(slot.manifest_file), stamp_of(library.value_or(fs::path{}))};
}

/// Reads the manifest, and notes the state of the files that it speaks of.
Result<Manifest> read_files(Slot& slot) {
    const Stamp before = stamp_of(slot.manifest_file);
    auto manifest = read_manifest(slot.manifest_file);
    if (manifest) slot.entry_dll = manifest->entry_dll;
    slot.tried = stamps_of(slot);
    slot.tried.front() = before;
    if (!manifest) return fail_in(slot.manifest_file, manifest.error());
    return manifest;
}

void adopt(Slot& slot, Manifest manifest) {
    slot.holds_id = slot.holds_id && same_name(slot.manifest.id, manifest.id);
    slot.manifest = std::move(manifest);
}

}  // namespace

Roster::Roster(const fs::path& folder, Logger logger, Extensions extensions, fs::path copies_folder)
    : copies_folder_{std::move(copies_folder)}, logger_{std::move(logger)},
      extensions_{std::move(extensions)} {
    std::error_code ignored;
    folder_ = fs::absolute(folder, ignored);
    offers_.add_to(extensions_);
    auto files = find_manifests(folder_, logger_);
    if (files.size() > max_plugins) {
        logger_.error(fmt::format("{}: only the first {} plugins are loaded", utf8(folder), max_plugins));
        files.resize(max_plugins);
    }
    for (const auto& file : files)
        slots_.emplace(file.parent_path(), Slot{.manifest_file = file, .stale = true});
}

Roster::~Roster() {
    for (auto& [folder, slot] : slots_) slot.switched_off = true;
    stop_outgoing();
}

bool Roster::look_for_changes() {
    std::set<fs::path> present;
    for (auto& file : find_manifests(folder_, {})) {
        const auto& folder = *present.insert(file.parent_path()).first;
        if (slots_.size() < max_plugins || slots_.contains(folder))
            slots_[folder].manifest_file = std::move(file);
    }
    // One that is running stays: a build may have removed its files only to write them again.
    bool changed = 0 != std::erase_if(slots_, [&](const auto& entry) {
                       return !entry.second.instance && !present.contains(entry.first);
                   });
    for (auto& [folder, slot] : slots_) {
        const auto stamps = stamps_of(slot);
        const bool at_rest = std::exchange(slot.seen, stamps) == stamps;
        if (at_rest && stamps != slot.tried) changed = slot.stale = true;
    }
    return changed;
}

void Roster::settle() {
    for (auto& [folder, slot] : slots_) {
        if (std::exchange(slot.stale, false)) read_again(slot);
    }
    stop_outgoing();
    const auto restarts = [&](const std::string& id) {
        const Slot* needed = find(id);
        return needed != nullptr && needed->next_library;
    };
    for (auto& [folder, slot] : slots_) {
        // What it lacked may be in the new library of one that it needs.
        if (slot.stage == Stage::failed && std::ranges::any_of(slot.manifest.dependencies, restarts))
            read_again(slot);
        if (slot.next_manifest) adopt(slot, *std::exchange(slot.next_manifest, std::nullopt));
        if (slot.stage == Stage::blocked) slot.stage = Stage::waiting;
    }
    for (auto& [folder, slot] : slots_) claim_id(slot);
    for (auto& [folder, slot] : slots_) start(slot);
    for (auto& [folder, slot] : slots_) slot.next_library.reset();
}

Slot* Roster::find(std::string_view id) {
    for (auto& [folder, slot] : slots_) {
        if (slot.holds_id && same_name(slot.manifest.id, id)) return &slot;
    }
    return nullptr;
}

void Roster::read_again(Slot& slot) {
    slot.error.clear();
    if (slot.instance && !slot.switched_off) {
        const auto prepared = prepare_successor(slot);
        if (prepared) return;
        slot.error = prepared.error().message;
        logger_.error(
            fmt::format("plugin {} not reloaded, and still running: {}", slot.manifest.id, slot.error));
    } else if (!slot.instance) {
        auto manifest = read_files(slot);
        slot.stage = Stage::waiting;
        if (manifest)
            adopt(slot, std::move(*manifest));
        else
            give_up(slot, Stage::failed, manifest.error());
    }
}

/// All that can fail without the new library's having started, done while the old one still runs.
Result<> Roster::prepare_successor(Slot& slot) const {
    auto manifest = read_files(slot);
    if (!manifest) return fail(manifest);
    auto library = load(slot, *manifest);
    if (!library) return fail(library);
    slot.next_manifest = std::move(*manifest);
    slot.next_library = std::move(*library);
    return {};
}

Result<std::shared_ptr<const Library>> Roster::load(const Slot& slot, const Manifest& manifest) const {
    if (manifest.api_version > ACDREAM_PLUGIN_API_VERSION)
        return fail("{}: needs apiVersion {}, but this host has {}", utf8(slot.manifest_file),
                    manifest.api_version, ACDREAM_PLUGIN_API_VERSION);
    const auto file = find_library(slot.manifest_file.parent_path(), manifest.entry_dll);
    if (!file) return fail_in(slot.manifest_file, file.error());
    auto library = Library::load(*file, copies_folder_);
    if (!library) return fail_in(*file, library.error());
    return library;
}

/// Those that are replaced or switched off, and all that depend on them, latest first.
void Roster::stop_outgoing() {
    std::set<const Slot*> outgoing;
    const auto is_outgoing = [&](const std::string& id) { return outgoing.contains(find(id)); };
    for (const Slot* slot : running_) {
        if (slot->next_library || slot->switched_off ||
            std::ranges::any_of(slot->manifest.dependencies, is_outgoing))
            outgoing.insert(slot);
    }
    for (auto index = std::ssize(running_) - 1; index >= 0; --index) {
        Slot& slot = *running_[index];
        if (!outgoing.contains(&slot)) continue;
        // A dependent starts again on the library that it has: its file may be half written just now.
        if (!slot.next_library && !slot.switched_off) slot.next_library = slot.instance->library();
        running_.erase(running_.begin() + index);
        slot.instance.reset();
        slot.stage = Stage::waiting;
    }
}

void Roster::claim_id(Slot& slot) {
    if (slot.stage != Stage::waiting || slot.holds_id || slot.manifest.id.empty()) return;
    const Slot* holder = find(slot.manifest.id);
    slot.holds_id = holder == nullptr;
    if (slot.holds_id) return;
    give_up(slot, Stage::blocked,
            {fmt::format("{}: the id is already taken by {}", utf8(slot.manifest_file),
                         utf8(holder->manifest_file.parent_path()))});
}

void Roster::start(Slot& slot) {
    if (slot.stage != Stage::waiting || slot.switched_off || !slot.holds_id) return;
    slot.stage = Stage::starting;
    starting_.push_back(&slot);
    const auto ready = start_dependencies(slot);
    starting_.pop_back();
    if (!ready)
        give_up(slot, Stage::blocked, fail_in(slot.manifest_file, ready.error()).error());
    else if (const auto started = run(slot); !started)
        give_up(slot, Stage::failed, started.error());
}

Result<> Roster::start_dependencies(const Slot& slot) {
    for (const auto& id : slot.manifest.dependencies) {
        Slot* needed = find(id);
        if (needed == nullptr) return fail("needs {}, which is missing", id);
        if (needed->switched_off) return fail("needs {}, which is switched off", id);
        if (needed->stage == Stage::starting) return fail("dependency cycle: {}", cycle_from(*needed));
        start(*needed);
        if (needed->stage != Stage::running) return fail("needs {}, which did not start", id);
    }
    return {};
}

std::string Roster::cycle_from(const Slot& first) const {
    std::string cycle;
    for (auto link = std::ranges::find(starting_, &first); link != starting_.end(); ++link)
        cycle += (*link)->manifest.id + " -> ";
    return cycle + first.manifest.id;
}

Result<> Roster::run(Slot& slot) {
    const Manifest& manifest = slot.manifest;
    if (!slot.next_library) {
        auto library = load(slot, manifest);
        if (!library) return fail(library);
        slot.next_library = std::move(*library);
        slot.error.clear();
    }
    Extensions extensions = extensions_;
    for (const auto& id : manifest.dependencies) offers_.pass_on(find(id)->instance->caller(), extensions);

    auto instance =
        std::make_unique<Instance>(std::move(slot.next_library), manifest.id,
                                   slot.manifest_file.parent_path(), logger_, std::move(extensions));
    offers_.open_for(&instance->caller());
    const auto started = instance->start();
    offers_.open_for(nullptr);
    if (!started) return fail_in(instance->library()->file(), started.error());

    slot.instance = std::move(instance);
    slot.stage = Stage::running;
    running_.push_back(&slot);
    logger_.info(fmt::format("{} plugin {} ({})", ++slot.starts == 1 ? "loaded" : "reloaded", manifest.id,
                             manifest.display_name));
    return {};
}

void Roster::give_up(Slot& slot, Stage stage, const Error& error) const {
    slot.stage = stage;
    if (std::exchange(slot.error, error.message) == error.message) return;
    const std::string& id = slot.manifest.id;
    const auto name = id.empty() ? utf8(slot.manifest_file.parent_path().filename()) : id;
    logger_.error(fmt::format("plugin {} not loaded: {}", name, error.message));
}

}  // namespace acdream::plugin
