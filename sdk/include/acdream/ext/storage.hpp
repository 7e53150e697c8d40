/// @file
/// <acdream/ext/storage.h> for C++. The host logs the cause of each failure.
#pragma once

#include <acdream/ext/storage.h>
#include <acdream/plugin.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::sdk {

/// Values that a plugin keeps between runs.
class Storage : public Extension<acdream_ext_storage> {
public:
    static constexpr const char* extension_name = ACDREAM_EXT_STORAGE;
    static constexpr std::uint32_t extension_version = ACDREAM_EXT_STORAGE_VERSION;
    explicit Storage(Host& host) : Extension{host, extension_name, extension_version} {}

    /// Whom a value belongs to.
    enum class Scope : acdream_storage_scope {
        plugin = ACDREAM_STORAGE_PLUGIN,
        server = ACDREAM_STORAGE_SERVER,
        character = ACDREAM_STORAGE_CHARACTER,
    };

    /// Reads a value. Empty if there is none, or it cannot be read.
    [[nodiscard]] std::optional<std::string> read(Scope scope, const std::string& key) const {
        const char* data = nullptr;
        std::size_t size = 0;
        if (!done(table().read, scope, key.c_str(), &data, &size)) return std::nullopt;
        return std::string(data, size);
    }
    /// Stores a value, without waiting for the disk. After false the old value is still there.
    bool write(Scope scope, const std::string& key, std::string_view value) const {
        return done(table().write, scope, key.c_str(), value.data(), value.size());
    }
    /// Removes a value. Returns whether there was one, and it is gone.
    bool erase(Scope scope, const std::string& key) const { return done(table().erase, scope, key.c_str()); }

    /// Calls `function(bool saved)` once, when all writes and erasures so far are on the disk or have failed.
    template <class Function>
    Subscription on_saved(Function function) const {
        return host().subscribe_once(table().on_saved,
                                     [held = std::move(function)](acdream_storage_result result) mutable {
                                         held(result == ACDREAM_STORAGE_OK);
                                     });
    }

    /// Lists the keys, in the order of their bytes.
    [[nodiscard]] std::vector<std::string> keys(Scope scope) const {
        std::vector<std::string> found;
        auto add = [&](const char* key) { host().guard([&] { found.emplace_back(key); }); };
        const acdream_storage_visitor visit = [](void* user, const char* key) {
            (*static_cast<decltype(add)*>(user))(key);
        };
        done(table().list, scope, visit, &add);
        return found;
    }
    /// Makes a folder for the plugin's own files, and gives its path in UTF-8.
    [[nodiscard]] std::optional<std::string> folder(Scope scope) const {
        const char* path = nullptr;
        if (!done(table().get_folder, scope, &path)) return std::nullopt;
        return path;
    }

private:
    template <class Function, class... Args>
    bool done(Function function, Scope scope, Args... args) const {
        return call(function, static_cast<acdream_storage_scope>(scope), args...) == ACDREAM_STORAGE_OK;
    }
};

}  // namespace acdream::sdk
