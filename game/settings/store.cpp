#include "folders.hpp"
#include "format.hpp"

#include <acdream/base/detail/fail.hpp>

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <boost/interprocess/sync/file_lock.hpp>
#include <boost/json/parser.hpp>

#include <algorithm>
#include <fstream>
#include <thread>
#include <utility>

#include <random>

namespace acdream::settings {
namespace {

namespace fs = std::filesystem;
namespace ipc = boost::interprocess;

constexpr std::size_t largest_file = 1 << 20, deepest_nesting = 32;

struct Document {
    json::object members;
    bool exists = false;
    bool has_comments = false;
    bool is_newer = false;
};

Result<json::value> parse_json(std::string_view text, bool allow_comments) {
    json::parse_options options;
    options.max_depth = deepest_nesting;
    options.allow_comments = allow_comments;
    options.allow_trailing_commas = true;
    json::parser parser{{}, options};
    boost::system::error_code error;
    const auto used = parser.write(text.data(), text.size(), error);
    if (!error) return parser.release();
    return fail("line {}: not valid JSON in UTF-8: {}",
                1 + std::count(text.begin(), text.begin() + used, '\n'), error.message());
}

Result<Document> parse_document(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.size() > largest_file) return fail("it is larger than {} bytes", largest_file);
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    const auto value = parse_json(text, true);
    if (!value) return fail(value);
    if (!value->is_object()) return fail("it is not a JSON object");
    Document document{value->get_object(), true, !parse_json(text, false)};
    if (const auto* version = member(document.members, "version")) {
        const double number = number_in(version->value());
        if (!(number >= 1)) return fail("its version is not a number from 1 up");
        document.is_newer = number > format_version;
    }
    return document;
}

/// A name beside `file` that nothing has yet.
fs::path spare_name(const fs::path& file, std::string_view why) {
    for (int number = 1;; ++number) {
        const fs::path name = fs::path{file}.replace_extension(fmt::format("{}-{}.json", why, number));
        if (std::error_code unknown; !fs::exists(fs::symlink_status(name, unknown))) return name;
    }
}

/// A damaged file is moved aside, and then counts as absent. Fails where writing could lose something.
Result<Document> read_document(const fs::path& file, std::vector<std::string>& notices) {
    std::error_code error;
    if (fs::status(file, error).type() == fs::file_type::not_found) return Document{};
    const auto text = read_start_of(file, largest_file + 1);
    if (!text) return fail(text);
    auto document = parse_document(*text);
    if (document) return document;
    const std::string damage = fmt::format("{} is damaged: {}.", shown(file), document.error().message);
    const fs::path aside = spare_name(file, "damaged");
    fs::rename(file, aside, error);
    if (error) return fail("{} It cannot be moved aside: {}.", damage, error.message());
    notices.push_back(fmt::format("{} It was kept as {}.", damage, shown(aside.filename())));
    return Document{};
}

/// Keeps other processes from changing `file` while it lives. The system lets go if this one is killed.
Result<ipc::file_lock> lock_for(const fs::path& file) {
    using namespace std::chrono;
    constexpr seconds patience{5};
    std::error_code error;
    if (fs::is_directory(file, error)) return fail("{} cannot be written: it is a folder.", shown(file));
    fs::create_directories(file.parent_path(), error);
    const fs::path name = fs::path{file}.replace_extension("lock");
    std::ofstream{name, std::ios::app}.close();
    try {
        ipc::file_lock lock{name.c_str()};
        for (const auto deadline = steady_clock::now() + patience; !lock.try_lock();) {
            if (steady_clock::now() > deadline)
                return fail("{} cannot be written: another acdream keeps it locked.", shown(file));
            std::this_thread::sleep_for(milliseconds{1});
        }
        return lock;
    } catch (const ipc::interprocess_exception& failure) {
        return fail("{} cannot be written: {}.", shown(name), failure.what());
    }
}

/// Waits until it is on the disk, which a stream cannot do.
bool reaches_disk(const fs::path& file) {
    try {
        const ipc::file_mapping mapping{file.c_str(), ipc::read_write};
        return ipc::mapped_region{mapping, ipc::read_write}.flush(0, 0, false);
    } catch (const ipc::interprocess_exception&) {
        return false;
    }
}

/// Whoever reads `file`, even after a crash, finds all of the old text or all of the new.
Result<> replace_file(const fs::path& named, const std::string& text) {
    if (text.size() > largest_file)
        return fail("{} cannot be written: it would be larger than {} bytes.", shown(named), largest_file);
    std::error_code error;
    const fs::path file = fs::weakly_canonical(named, error);  // A link stays a link.
    if (!error) fs::create_directories(file.parent_path(), error);
    if (error) return fail("{} cannot be written: {}.", shown(named), error.message());

    const fs::path draft =
        fs::path{file}.replace_extension(fmt::format("{:08x}.tmp", std::random_device{}()));
    std::ofstream out{draft, std::ios::binary};
    if (const auto old = fs::status(file, error); fs::exists(old))
        fs::permissions(draft, old.permissions(), error);
    out << text;
    out.close();
    const bool whole = out && reaches_disk(draft);
    if (whole) fs::rename(draft, file, error);
    if (whole && !error) return {};
    const std::string cause = whole ? error.message() : "it is read-only, or the disk is full";
    fs::remove(draft, error);
    return fail("{} cannot be written: {}.", shown(named), cause);
}

std::unexpected<Error> too_new(const fs::path& file) {
    return fail("{} is from a newer acdream, so changes to the settings are not saved.", shown(file));
}

/// Reading may move a damaged file aside, so it takes the lock too; in a read-only folder it needs none.
Result<Document> look_at(const fs::path& file, std::vector<std::string>& notices) {
    std::error_code unknown;
    const auto lock = fs::exists(file, unknown) ? lock_for(file) : ipc::file_lock{};
    return read_document(file, notices);
}

}  // namespace

Store::Store(fs::path file) : file_{std::move(file)} {
    if (file_.empty()) return;
    const auto document = look_at(file_, notices_);
    if (!document) {
        notices_.push_back(document.error().message);
        return;
    }
    std::vector<std::string> problems;
    values = saved_ = tried_ = decode(document->members, problems);
    if (document->is_newer) {
        notices_.push_back(too_new(file_).error().message);
        return;
    }
    for (const std::string& problem : problems)
        notices_.push_back(fmt::format("{}: {}, so its default is used.", shown(file_), problem));
}

void Store::restore_dat_folders() {
    if (values.dat_folder == transient_dat_folder) values.dat_folder = tried_.dat_folder;
    for (auto& [key, server] : values.servers) {
        if (server.dat_folder != transient_dat_folder) continue;
        const auto before = tried_.servers.find(key);
        server.dat_folder = before != tried_.servers.end() ? before->second.dat_folder : "";
    }
}

Result<> Store::save() {
    if (file_.empty() || values == tried_) return {};
    if (!transient_dat_folder.empty()) restore_dat_folders();
    if (values == tried_) return {};
    tried_ = values;
    const auto lock = lock_for(file_);
    if (!lock) return fail(lock);
    auto document = read_document(file_, notices_);
    if (!document) return fail(document);
    if (document->is_newer) return too_new(file_);
    if (document->has_comments) {
        const fs::path copy = spare_name(file_, "commented");
        if (std::error_code error; !fs::copy_file(file_, copy, error))
            return fail("{} cannot be written: {}.", shown(copy), error.message());
        notices_.push_back(fmt::format("Saving drops the comments in {}, so it was kept as {}.", shown(file_),
                                       shown(copy.filename())));
    }
    apply_changes(document->members, document->exists ? saved_ : Settings{}, values);
    auto written = replace_file(file_, to_text(document->members));
    if (written) saved_ = values;
    return written;
}

Result<> Store::refresh() {
    tried_ = saved_;
    if (auto saved = save(); !saved || file_.empty()) return saved;
    const auto document = look_at(file_, notices_);
    if (!document || !document->exists) return {};
    std::vector<std::string> told_already;
    Settings latest = decode(document->members, told_already);
    values.servers = std::move(latest.servers);
    values.layouts = std::move(latest.layouts);
    saved_ = tried_ = values;
    return {};
}

std::vector<std::string> Store::take_notices() {
    return std::exchange(notices_, {});
}

}  // namespace acdream::settings
