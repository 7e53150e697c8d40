#include "manifest.hpp"
#include "targets.hpp"

#include <settings/address.hpp>
#include <settings/settings.hpp>

namespace acdream::fuzz {
namespace {

void require_kept(settings::Store& store, const std::filesystem::path& file) {
    if (store.save()) require(settings::Store{file}.values == store.values, "what is saved is read again");
}

}  // namespace

bool try_manifest(const FuzzContext& context, ByteView input) {
    const auto manifest = plugin::read_manifest(context.file("plugin.json", input));
    require(!manifest || (!manifest->id.empty() && manifest->api_version > 0), "a manifest is complete");
    return manifest.has_value();
}

bool try_settings(const FuzzContext& context, ByteView input) {
    std::filesystem::create_directory(context.cleared("settings"));
    const auto file = context.file("settings/settings.json", input);
    settings::Store store{file};
    const bool sound = store.take_notices().empty();
    require(store.values.volume >= 0 && store.values.volume <= 1, "the volume is in range");
    store.values.chat_log = !store.values.chat_log;
    store.values.servers["localhost:9000"].remember("ann");
    require_kept(store, file);
    return sound;
}

bool try_server_list(const FuzzContext& context, ByteView input) {
    const auto list = settings::read_server_list(context.file("Servers.xml", input));
    if (!list) return false;
    for (const auto& [key, server] : list->servers)
        require(settings::server_key(key) == key, "a server's key is its own key");
    const auto file = context.cleared("imported.json");
    settings::Store store{file};
    require(settings::import_servers(list->servers, store.values.servers).has_value(), "a list fits");
    require_kept(store, file);
    return list->skipped.empty();
}

}  // namespace acdream::fuzz
