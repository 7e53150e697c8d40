#pragma once

#include "activity.hpp"
#include "patching.hpp"
#include "system/system.hpp"

#include <acdream/client/client.hpp>
#include <acdream/net/capture.hpp>
#include <acdream/plugin-host/plugins.hpp>

namespace acdream::game {

/// A client with its way to a server and its plugins.
class Uplink {
public:
    /// Plugins get `extensions` besides those of the game and storage.
    Uplink(const Run& run, const world::Assets& assets, plugin::Extensions extensions = {});
    Uplink(const Uplink&) = delete;
    Uplink& operator=(const Uplink&) = delete;
    /// Logs off, and waits for the server to agree.
    ~Uplink();

    /// With no host, starts the practice server if need be. A failure of the login itself comes later.
    [[nodiscard]] Result<> connect(Login login);
    /// Call it every frame. The events last until the next call.
    std::span<const client::Event> update();
    /// With nobody to choose a character: how it went, once there is nothing more to wait for.
    [[nodiscard]] std::optional<Result<>> unattended_outcome() const;
    /// Sleeps for as long as is right between updates that draw nothing.
    static void rest();

    [[nodiscard]] plugin::Host& plugins() { return plugins_.host(); }

    client::Client client;

private:
    [[nodiscard]] Result<> start_practice_server();
    void note_stage(client::Stage stage);

    const Options& options_;
    std::unique_ptr<Child> practice_server_;
    std::uint16_t practice_port_ = 0;
    std::optional<net::CaptureWriter> capture_;
    std::string wanted_;        // The character that was named.
    bool takes_first_ = false;  // Of the account's characters, once they are listed.
    bool has_played_ = false;
    int cell_radius_;
    PatchLog patch_log_;
    plugin::ClientPlugins plugins_;
};

/// Whether there is nothing to ask before connecting.
[[nodiscard]] bool can_connect(const Start& start);

}  // namespace acdream::game
