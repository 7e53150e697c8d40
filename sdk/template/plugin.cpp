// A plugin to start from. Give it an id of its own in plugin.json.
// Each header in <acdream/ext/> adds an ability, and is used as storage is here.
#include <acdream/ext/storage.hpp>
#include <acdream/plugin.hpp>

#include <cstdlib>
#include <string>

namespace {

namespace sdk = acdream::sdk;

/// Made when the plugin starts, and destroyed when it stops or is reloaded. Keep its state in members.
class MyPlugin {
public:
    explicit MyPlugin(sdk::Host& host) : host_{host} {
        host_.info("my plugin says hello");

        // Not every host has every extension. `sdk::Storage{host}` would refuse to start without it.
        if (const auto storage = host_.optional<sdk::Storage>()) {
            constexpr auto scope = sdk::Storage::Scope::plugin;
            const std::string before = storage->read(scope, "starts").value_or("0");
            const std::string starts = std::to_string(std::strtoull(before.c_str(), nullptr, 10) + 1);
            storage->write(scope, "starts", starts);
            host_.info("this is start number " + starts);
        }
    }

    ~MyPlugin() { host_.info("my plugin says goodbye"); }

private:
    sdk::Host& host_;
};

}  // namespace

ACDREAM_PLUGIN(MyPlugin)
