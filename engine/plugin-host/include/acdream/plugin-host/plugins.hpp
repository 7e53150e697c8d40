#pragma once

#include <acdream/client/client.hpp>
#include <acdream/plugin-abi/host.hpp>

#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace acdream::plugin {

/// What `ClientPlugins` offers its plugins besides the game's extensions.
struct ClientPluginOptions {
    Extensions extensions;  ///< The owner's extensions, such as an overlay. Each replaces ours of its name.
    HostOptions host;       ///< The storage folder, further folders of plugins, and so on.
    std::string server;     ///< The server's name in storage. If empty, the name that it gives its world.
};

/// Runs the plugins in a folder for one client, live or replaying, with all of the game's extensions.
///
///     plugin::ClientPlugins plugins{client, "plugins"};
///     for (const client::Event& event : plugins.update(client.update(now))) ...
class ClientPlugins {
public:
    /// Loads the plugins. `client` must outlive this, stay where it is, and have no other ClientPlugins. It
    /// logs to its Assets.
    ClientPlugins(client::Client& client, const std::filesystem::path& folder,
                  ClientPluginOptions options = {});
    ~ClientPlugins();
    ClientPlugins(const ClientPlugins&) = delete;
    ClientPlugins& operator=(const ClientPlugins&) = delete;

    /// Reloads plugins, gives them the events and carries out their actions. Pass it the result of every
    /// `Client::update`. Returns the events less the lines that they hid, which last until either is next
    /// updated.
    std::span<const client::Event> update(std::span<const client::Event> events);

    /// Replaces `ClientPluginOptions::server`, for the next login.
    void set_server(std::string server);

    /// The host, which lists plugins and switches them on and off. Leave its `update` and `set_character` to
    /// this class.
    [[nodiscard]] Host& host();
    [[nodiscard]] const Host& host() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::plugin
