#pragma once

#include <acdream/client/client.hpp>
#include <acdream/plugin-abi/host.hpp>

namespace acdream::plugin {

struct ClientPluginOptions {
    Extensions extensions;  ///< The owner's own, such as an overlay. One takes the place of ours of its name.
    HostOptions host;       ///< Names the storage folder.
    std::string server;     ///< Names its storage. If empty, the name that the server gives its world.
};

/// Runs the plugins in a folder for one client, live or replaying, with all of the game's extensions.
///
///     plugin::ClientPlugins plugins{client, "plugins"};
///     for (const client::Event& event : plugins.update(client.update(now))) ...
class ClientPlugins {
public:
    /// `client` must outlive this, stay where it is, and have no other ClientPlugins. It logs to its Assets.
    ClientPlugins(client::Client& client, const std::filesystem::path& folder,
                  ClientPluginOptions options = {});
    ~ClientPlugins();
    ClientPlugins(const ClientPlugins&) = delete;
    ClientPlugins& operator=(const ClientPlugins&) = delete;

    /// Give it the result of every `Client::update`. It reloads plugins, tells them what happened and carries
    /// out their actions. Returns the events less the lines that they hid, which last until either is next
    /// updated.
    std::span<const client::Event> update(std::span<const client::Event> events);

    /// Replaces `ClientPluginOptions::server`, for the next login.
    void set_server(std::string server);

    /// To list plugins, and to switch them on and off. Leave its `update` and `set_character` to this class.
    [[nodiscard]] Host& host();
    [[nodiscard]] const Host& host() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace acdream::plugin
