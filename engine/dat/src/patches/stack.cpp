#include "patches/stack.hpp"

#include "container/file.hpp"
#include "container/replace_file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/writer.hpp>

#include <algorithm>
#include <random>
#include <set>

namespace acdream::dat::detail {
namespace {

namespace fs = std::filesystem;

Result<std::set<fs::path>> files_in(const fs::path& folder, std::string_view extension) {
    std::set<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator file{folder, error}, end; !error && file != end; file.increment(error)) {
        if (file->path().extension() == extension) files.insert(file->path());
    }
    if (error && error != std::errc::no_such_file_or_directory)
        return fail("{}: cannot be read: {}", path_text(folder), error.message());
    return files;
}

/// What a killed process left. A newer one may still be being written.
void remove_abandoned_files(const fs::path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::minutes{10};
    std::error_code ignored;
    for (const fs::path& file : files_in(folder, partial_extension).value_or(std::set<fs::path>{})) {
        if (fs::last_write_time(file, ignored) < long_ago) fs::remove(file, ignored);
    }
}

/// A cell that is purged comes again under the same iteration.
std::pair<std::uint32_t, bool> rank(const Entry& entry) {
    return {entry.iteration, entry.size > 0};
}

}  // namespace

Result<> Stack::load(const Logger& log) {
    remove_abandoned_files(folder_);
    if (const auto scanned = scan(); !scanned) {
        if (scanned.error().absent) return scanned;
        const auto files = files_in(folder_, ".dat");
        if (!files) return fail(files);
        forget();
        for (std::error_code error; const fs::path& file : *files) {
            if (!fs::remove(file, error) && error) return scanned;
        }
        log.warning(scanned.error().message + "; the server's patches to this dat will be fetched again");
    }
    if (const auto joined = join_small_files(); !joined) log.warning(joined.error().message);
    return scan();
}

Result<> Stack::refresh() {
    const std::uint32_t before = whole_;
    if (const auto scanned = scan(); !scanned) return scanned;
    if (whole_ < before) return fail("{}: files were removed from it meanwhile", path_text(folder_));
    return {};
}

/// A listing can miss both a joined file and its parts, but then the next one differs from it.
Result<> Stack::scan() {
    constexpr int most_tries = 100;
    auto listed = files_in(folder_, ".dat");
    for (int tries = 0; listed && tries < most_tries; ++tries) {
        if (std::ranges::any_of(files_, [&](const auto& known) { return !listed->contains(known.first); }))
            forget();
        Result<> taken;
        for (const fs::path& file : *listed) {
            if (taken && !files_.contains(file)) taken = take(file);
        }
        auto again = files_in(folder_, ".dat");
        if (again && *again == *listed) return taken;
        listed = std::move(again);
    }
    return listed ? fail_absent("{}: its files never stop changing", path_text(folder_)) : fail(listed);
}

Result<> Stack::take(const fs::path& file) {
    auto opened = Container::open(file);
    if (!opened) return fail("{}", opened.error().message);
    const auto entries = opened->list();
    if (!entries) return fail(entries);
    const auto whole = opened->iteration();
    if (!whole) return fail("{}", whole.error().message);

    const auto holder = files_[file] = std::make_shared<const Container>(std::move(*opened));
    whole_ = std::max(whole_, *whole);
    for (const Entry& entry : *entries) {
        if (entry.id != iteration_file_id) places_.emplace(entry.id, Patches::Place{holder, entry});
    }
    return {};
}

void Stack::forget() {
    files_.clear();
    places_.clear();
    whole_ = own_iteration_;
}

const Patches::Place* Stack::latest(std::uint32_t id, std::uint32_t up_to) const {
    const Patches::Place* best = nullptr;
    for (auto [at, end] = places_.equal_range(id); at != end; ++at) {
        const Entry& entry = at->second.entry;
        if (entry.iteration <= up_to && (best == nullptr || rank(entry) > rank(best->entry)))
            best = &at->second;
    }
    return best;
}

Result<fs::path> Stack::write(std::vector<PatchRecord> records, std::uint32_t whole) const {
    DatWriter writer{kind_};
    writer.set_iteration(whole);
    std::ranges::stable_sort(records, {}, &PatchRecord::iteration);
    for (PatchRecord& record : records) writer.add(record.id, std::move(record.bytes), record.iteration);

    std::random_device random;
    fs::path file = folder_ / fmt::format("{}-{:08x}{:08x}.dat", whole, random(), random());
    const fs::path partial = fs::path{file} += partial_extension;
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) return fail("{}: cannot be made: {}", path_text(folder_), error.message());
    if (const auto saved = writer.save(partial); !saved) return fail(saved);
    if (!flush_to_disk(partial)) return fail("{}: cannot be written to the disk", path_text(partial));
    fs::rename(partial, file, error);
    if (error) return fail("{}: cannot be written: {}", path_text(file), error.message());
    return file;
}

Result<> Stack::join_small_files() {
    constexpr std::size_t fewest_joined = 16;
    constexpr std::uint64_t small_bytes = 8 << 20, most_joined_bytes = 64 << 20;

    // A dat has one entry for an id, so a file with a record that is not whole yet stays as it is.
    std::map<const Container*, std::uint64_t> weights;
    for (const auto& [id, place] : places_)
        weights[place.holder.get()] += place.entry.iteration > whole_ ? small_bytes : place.entry.size;
    std::set<const Container*> parts;
    std::vector<fs::path> names;
    std::uint64_t total = 0;
    for (const auto& [name, holder] : files_) {
        const std::uint64_t weight = weights[holder.get()];
        if (weight >= small_bytes || total + weight > most_joined_bytes) continue;
        total += weight;
        parts.insert(holder.get());
        names.push_back(name);
    }
    if (parts.size() < fewest_joined) return {};

    // Equal entries may be in files that another process is joining, so each keeps its own.
    std::map<std::uint32_t, PatchRecord> kept;
    for (const auto& [id, place] : places_) {
        if (!parts.contains(place.holder.get()) || rank(place.entry) < rank(latest(id, whole_)->entry))
            continue;
        auto bytes = place.holder->read(id);
        if (!bytes) return fail(bytes);
        kept[id] = {id, place.entry.iteration, std::move(*bytes)};
    }
    std::vector<PatchRecord> records;
    for (auto& [id, record] : kept) records.push_back(std::move(record));
    if (const auto written = write(std::move(records), whole_); !written) return fail(written);
    forget();
    for (std::error_code ignored; const fs::path& name : names) fs::remove(name, ignored);
    return {};
}

}  // namespace acdream::dat::detail
