#include "storage.hpp"

#include "text.hpp"
#include "value_file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/file_name.hpp>
#include <acdream/ext/storage.h>
#include <acdream/plugin-abi/caller.hpp>

#include <algorithm>
#include <tuple>

namespace acdream::plugin {
namespace {

namespace fs = std::filesystem;

acdream_storage_result invalid(const acdream_host* host, std::string_view why) {
    Caller::of(host).report(fmt::format("storage: {}", why));
    return ACDREAM_STORAGE_INVALID;
}

/// Runs `job` on the calling plugin's folder for `scope`.
acdream_storage_result in_scope(const acdream_host* host, acdream_storage_scope scope, const auto& job) {
    if (scope < ACDREAM_STORAGE_PLUGIN || scope > ACDREAM_STORAGE_CHARACTER)
        return invalid(host, fmt::format("there is no scope {}", scope));
    const auto& storage = context_of<Storage>(host);
    Caller& caller = Caller::of(host);
    fs::path folder = storage.folder / detail::file_name_for(folded(caller.id()));
    if (scope >= ACDREAM_STORAGE_SERVER) {
        if (storage.server.empty()) return ACDREAM_STORAGE_NO_SCOPE;
        folder = folder / "servers" / detail::file_name_for(storage.server);
    }
    if (scope == ACDREAM_STORAGE_CHARACTER) {
        if (storage.character.empty()) return ACDREAM_STORAGE_NO_SCOPE;
        folder = folder / "characters" / detail::file_name_for(storage.character);
    }
    const Result<> done = job(folder);
    if (done) return ACDREAM_STORAGE_OK;
    if (done.error().absent) return ACDREAM_STORAGE_ABSENT;
    caller.report(done.error().message);
    return ACDREAM_STORAGE_FAILED;
}

/// Runs `job` on the folder of values, if `key` is one that may be stored.
acdream_storage_result with_key(const acdream_host* host, acdream_storage_scope scope, const char* key,
                                const auto& job) {
    const std::string_view text = key == nullptr ? "" : key;
    if (text.empty() || text.size() > ACDREAM_STORAGE_MAX_KEY ||
        std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; }))
        return invalid(
            host, fmt::format("a key is 1 to {} bytes without control characters", +ACDREAM_STORAGE_MAX_KEY));
    return in_scope(host, scope, [&](const fs::path& folder) { return job(folder / "values"); });
}

const char* lend(const acdream_host* host, std::string text) {
    return (context_of<Storage>(host).lent = std::move(text)).c_str();
}

acdream_storage_result storage_read(const acdream_host* host, acdream_storage_scope scope, const char* key,
                                    const char** data, std::size_t* size) noexcept {
    if (data == nullptr || size == nullptr) return invalid(host, "read needs `data` and `size`");
    *data = nullptr;
    *size = 0;
    return with_key(host, scope, key, [&](const fs::path& folder) -> Result<> {
        auto value = read_value(folder, key);
        if (!value) return fail(value);
        *size = value->size();
        *data = lend(host, std::move(*value));
        return {};
    });
}

acdream_storage_result storage_write(const acdream_host* host, acdream_storage_scope scope, const char* key,
                                     const void* data, std::size_t size) noexcept {
    if (data == nullptr && size != 0) return invalid(host, "write needs `data`");
    if (size > ACDREAM_STORAGE_MAX_VALUE)
        return invalid(host, fmt::format("a value of {} bytes is over the limit of {}", size,
                                         +ACDREAM_STORAGE_MAX_VALUE));
    return with_key(host, scope, key, [&](const fs::path& folder) {
        return write_value(folder, key, {static_cast<const char*>(data), size});
    });
}

acdream_storage_result storage_erase(const acdream_host* host, acdream_storage_scope scope,
                                     const char* key) noexcept {
    return with_key(host, scope, key, [&](const fs::path& folder) { return erase_value(folder, key); });
}

acdream_storage_result storage_list(const acdream_host* host, acdream_storage_scope scope,
                                    acdream_storage_visitor visit, void* user) noexcept {
    if (visit == nullptr) return invalid(host, "list needs `visit`");
    return in_scope(host, scope, [&](const fs::path& folder) -> Result<> {
        const auto keys = list_keys(folder / "values");
        if (!keys) return fail(keys);
        for (const auto& key : *keys) visit(user, key.c_str());
        return {};
    });
}

acdream_storage_result storage_get_folder(const acdream_host* host, acdream_storage_scope scope,
                                          const char** path) noexcept {
    if (path == nullptr) return invalid(host, "get_folder needs `path`");
    *path = nullptr;
    return in_scope(host, scope, [&](const fs::path& folder) -> Result<> {
        const fs::path files = folder / "files";
        std::error_code error;
        fs::create_directories(files, error);
        if (error) return fail("{}: cannot be made: {}", utf8(files), error.message());
        *path = lend(host, utf8(files));
        return {};
    });
}

constexpr acdream_ext_storage storage_table{.struct_size = sizeof(acdream_ext_storage),
                                            .read = storage_read,
                                            .write = storage_write,
                                            .erase = storage_erase,
                                            .list = storage_list,
                                            .get_folder = storage_get_folder};

}  // namespace

void Storage::add_to(Extensions& extensions) {
    if (folder.empty()) return;
    std::error_code error;
    folder = fs::absolute(folder, error);
    // The host's owner may have added one of its own.
    if (!error)
        std::ignore = extensions.add(ACDREAM_EXT_STORAGE, ACDREAM_EXT_STORAGE_VERSION, &storage_table, *this);
}

}  // namespace acdream::plugin
