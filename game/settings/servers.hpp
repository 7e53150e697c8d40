#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace acdream::settings {

/// A server that was imported or played on. Text is UTF-8.
struct Server {
    std::string name, description;
    std::string emulator;               ///< Empty if nobody has said.
    std::string type;                   ///< Such as PvE.
    std::string dat_folder;             ///< Empty for that of the last login.
    std::vector<std::string> accounts;  ///< The latest first.

    [[nodiscard]] bool supported() const;
    /// Whether it runs GDLE, which lists spell GDL or GDLE.
    [[nodiscard]] bool runs_gdle() const;
    /// Puts an account first in `accounts`. Letter case does not tell accounts apart.
    void remember(const std::string& account);
    bool operator==(const Server&) const = default;
};

/// The known servers, by `server_key`.
using Servers = std::map<std::string, Server, std::less<>>;

/// Whether a server runs GDLE. False for one that is not known.
[[nodiscard]] bool runs_gdle(const Servers& servers, std::string_view key);
/// Records which of ACE and GDLE a server runs. ACE is the default, so it adds no server.
void set_runs_gdle(Servers& servers, const std::string& key, bool gdle);

struct ServerList {
    static constexpr std::size_t max_file_bytes = 4 << 20, max_servers = 500;
    /// In bytes. More is cut off.
    static constexpr std::size_t max_name_length = 100, max_description_length = 1000;

    Servers servers;
    std::vector<std::string> skipped;  ///< Names each bad entry, and what is wrong with it.
};

/// Reads the community's `Servers.xml`, or a launcher's own list. Fails if it is no such list at all.
[[nodiscard]] Result<ServerList> read_server_list(const std::filesystem::path& file);
/// Adds a list to the known servers, which keep their accounts and dat folders, and their emulator if the
/// list names none. Changes nothing if there would be too many.
Result<> import_servers(const Servers& listed, Servers& known);

}  // namespace acdream::settings
