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

class Storage : public Extension<acdream_ext_storage> {
public:
    static constexpr const char* extension_name = ACDREAM_EXT_STORAGE;
    static constexpr std::uint32_t extension_version = ACDREAM_EXT_STORAGE_VERSION;
    explicit Storage(Host& host) : Extension{host, extension_name, extension_version} {}

    enum class Scope : acdream_storage_scope {
        plugin = ACDREAM_STORAGE_PLUGIN,
        server = ACDREAM_STORAGE_SERVER,
        character = ACDREAM_STORAGE_CHARACTER,
    };

    [[nodiscard]] std::optional<std::string> read(Scope scope, const std::string& key) const {
        const char* data = nullptr;
        std::size_t size = 0;
        if (!done(table().read, scope, key.c_str(), &data, &size)) return std::nullopt;
        return std::string(data, size);
    }
    bool write(Scope scope, const std::string& key, std::string_view value) const {
        return done(table().write, scope, key.c_str(), value.data(), value.size());
    }
    /// Whether there was a value, and it is gone.
    bool erase(Scope scope, const std::string& key) const { return done(table().erase, scope, key.c_str()); }

    [[nodiscard]] std::vector<std::string> keys(Scope scope) const {
        std::vector<std::string> found;
        auto add = [&](const char* key) { host().guard([&] { found.emplace_back(key); }); };
        const acdream_storage_visitor visit = [](void* user, const char* key) {
            (*static_cast<decltype(add)*>(user))(key);
        };
        done(table().list, scope, visit, &add);
        return found;
    }
    /// For files of the plugin's own; in UTF-8.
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
