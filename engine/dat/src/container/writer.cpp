#include "block_stream.hpp"
#include "file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/replace_file.hpp>
#include <acdream/dat/writer.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace acdream::dat {
namespace {

/// Blocks on the free list. DatReaderWriter takes a dat that has none for a new one, and writes over it.
constexpr std::uint32_t spare_blocks = 8;
/// Entries between two calls of `SaveOptions::on_progress`.
constexpr std::size_t progress_step = 64;

format::Header empty_header(DatKind kind) {
    switch (kind) {
    case DatKind::portal: break;
    case DatKind::highres: return {.subset = format::highres_subset};
    case DatKind::language: return {.type = format::FileType::language, .subset = 1};
    case DatKind::cell:
        return {.block_size = 256, .type = format::FileType::cell, .subset = 1, .engine_version = 22};
    }
    return {};
}

template <class Value>
ByteView bytes_of(const Value& value) {
    return {reinterpret_cast<const std::uint8_t*>(&value), sizeof value};
}

/// Writes the tree from the leaves up and returns its root. Each level is shared evenly among the fewest
/// nodes that hold it, and the entries between those nodes make the level above.
std::uint32_t write_directory(BlockStream& blocks, std::vector<Entry> level) {
    std::vector<std::uint32_t> children;
    while (true) {
        const std::size_t nodes = level.size() / (format::node_entries + 1) + 1;
        const std::size_t kept = level.size() - (nodes - 1);
        std::vector<Entry> between;
        std::vector<std::uint32_t> offsets;
        for (std::size_t i = 0, next = 0; i < nodes; ++i) {
            format::Node node;
            node.count = static_cast<std::uint32_t>(kept / nodes + (i < kept % nodes ? 1 : 0));
            std::copy_n(level.data() + next, node.count, node.entries.begin());
            if (!children.empty()) std::copy_n(&children[next], node.count + 1, node.children.begin());
            offsets.push_back(blocks.add_chain(bytes_of(node)));
            next += node.count;
            if (i + 1 < nodes) between.push_back(level[next++]);
        }
        if (nodes == 1) return offsets.front();
        level = std::move(between);
        children = std::move(offsets);
    }
}

}  // namespace

struct DatWriter::Impl {
    struct Item {
        Entry entry;
        std::optional<Bytes> bytes;  ///< Unset: they are the original's.
    };

    format::Header header;
    std::optional<Container> original;
    std::vector<Item> items;  ///< In the order given, so the last with an id counts.

    /// Sorts by id, and drops what has been replaced.
    void sort_items() {
        std::ranges::stable_sort(items, {}, [](const Item& item) { return item.entry.id; });
        for (std::size_t i = 1; i < items.size(); ++i) {
            if (items[i].entry.id == items[i - 1].entry.id)
                items[i].entry.version = items[i - 1].entry.version;
        }
        const auto same_id = [](const Item& a, const Item& b) { return a.entry.id == b.entry.id; };
        items.erase(items.begin(), std::unique(items.rbegin(), items.rend(), same_id).base());
    }

    void write_header(std::ostream& out) const {
        std::array<std::uint8_t, format::header_end> bytes{};
        if (original) std::ranges::copy(original->file_->bytes.first(format::journal_offset), bytes.begin());
        // A journal that was kept would point at blocks that have moved.
        std::ranges::copy(bytes_of(format::empty_journal), &bytes[format::journal_offset]);
        std::ranges::copy(bytes_of(header), &bytes[format::header_offset]);
        out.seekp(0).write(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }

    Result<> write(std::ostream& out, const std::string& name, const SaveOptions& options) {
        const auto too_large = [&] { return fail("{}: a dat holds at most 2 GiB", name); };
        const auto advance = [&](std::size_t count) -> Result<> {
            if (!out) return fail("{}: cannot be written", name);
            return options.on_progress ? options.on_progress(count) : Result<>{};
        };
        BlockStream blocks{out, header.block_size};
        std::vector<Entry> entries;
        entries.reserve(items.size());
        Bytes scratch;
        for (const Item& item : items) {
            const auto bytes =
                item.bytes ? ByteView{*item.bytes} : original->file_->stored_bytes(item.entry, scratch);
            if (blocks.end() + bytes.value_or(ByteView{}).size() > format::max_file_size) return too_large();
            Entry& entry = entries.emplace_back(item.entry);
            if (bytes) {
                entry.size = static_cast<std::uint32_t>(bytes->size());
                entry.offset = blocks.add_chain(*bytes);
            } else {
                if (auto intact = original->check_unchanged(); !intact) return intact;
                if (!options.on_damaged_entry) return fail(bytes);
                options.on_damaged_entry(bytes.error());
                // It keeps its size, so its chain still ends early.
                const Bytes start = original->file_->salvage(item.entry);
                entry.offset = start.empty() ? 0 : blocks.add_chain(start);
            }
            if (entries.size() % progress_step != 0) continue;
            if (auto going = advance(progress_step); !going) return going;
        }
        if (auto going = advance(entries.size() % progress_step); !going) return going;
        header.root = write_directory(blocks, std::move(entries));
        header.first_free = static_cast<std::uint32_t>(blocks.end());
        header.free_count = spare_blocks;
        blocks.add_free_list(spare_blocks);
        if (blocks.end() > format::max_file_size) return too_large();
        header.file_size = static_cast<std::uint32_t>(blocks.end());
        header.last_free = header.file_size - header.block_size;
        blocks.flush();
        write_header(out);
        return original ? original->check_unchanged() : Result<>{};
    }
};

DatWriter::DatWriter(DatKind kind) : impl_{std::make_unique<Impl>(empty_header(kind))} {
    set_iteration(1);
}

Result<DatWriter> DatWriter::from(const Container& original) {
    const auto entries = original.list();
    if (!entries) return fail(entries);
    DatWriter writer{original.kind()};
    *writer.impl_ = {.header = original.file_->header, .original = original};
    writer.impl_->items.reserve(entries->size());
    for (const Entry& entry : *entries) writer.impl_->items.push_back({entry});
    return writer;
}

DatWriter::DatWriter(DatWriter&&) noexcept = default;
DatWriter& DatWriter::operator=(DatWriter&&) noexcept = default;
DatWriter::~DatWriter() = default;

void DatWriter::add(std::uint32_t id, Bytes bytes, std::uint32_t iteration) {
    impl_->items.push_back({{.id = id, .iteration = iteration}, std::move(bytes)});
}

void DatWriter::set_iteration(std::uint32_t iteration) {
    // How many there are, then one run of them: minus its length, and its first.
    const std::array<std::uint32_t, 3> words{iteration, 0U - iteration, 1};
    const ByteView bytes = bytes_of(words);
    add(iteration_file_id, {bytes.begin(), bytes.end()});
}

Result<> DatWriter::write(std::ostream& out, const std::string& name, const SaveOptions& options) {
    // The original is closed when this returns: Windows does not replace a file that is mapped.
    Impl contents = std::exchange(*impl_, {.header = impl_->header});
    set_iteration(1);
    contents.sort_items();
    return contents.write(out, name, options);
}

Result<> DatWriter::save(const std::filesystem::path& path, const SaveOptions& options) {
    return acdream::detail::replace_file(
        path, [&](std::ostream& out) { return write(out, path_to_utf8(path), options); });
}

}  // namespace acdream::dat
