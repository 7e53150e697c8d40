#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace acdream::settings {

/// One that was imported or played on. Text is UTF-8.
struct Server {
    std::string name, description;
    std::string emulator;               ///< Empty if nobody has said.
    std::string type;                   ///< Such as PvE.
    std::string dat_folder;             ///< Empty for that of the last login.
    std::vector<std::string> accounts;  ///< The latest first.

    [[nodiscard]] bool supported() const;
    /// Lists spell it GDL or GDLE.
    [[nodiscard]] bool runs_gdle() const;
    /// Puts it first. Letter case does not tell accounts apart.
    void remember(const std::string& account);
    bool operator==(const Server&) const = default;
};

/// By `server_key`.
using Servers = std::map<std::string, Server, std::less<>>;

/// False for a server that is not known.
[[nodiscard]] bool runs_gdle(const Servers& servers, std::string_view key);
/// Records which of ACE and GDLE a server runs. ACE is the default, so it adds no server.
void set_runs_gdle(Servers& servers, const std::string& key, bool gdle);

struct ServerList {
    static constexpr std::size_t largest_file = 4 << 20, most_servers = 500;
    /// In bytes. More is cut off.
    static constexpr std::size_t longest_name = 100, longest_description = 1000;

    Servers servers;
    std::vector<std::string> skipped;  ///< Names each bad entry, and what is wrong with it.
};

/// The community's `Servers.xml`, or a launcher's own list. Fails if it is no such list at all.
[[nodiscard]] Result<ServerList> read_server_list(const std::filesystem::path& file);
/// Known servers keep their accounts and dat folders, and their emulator if the list names none. Changes
/// nothing if there would be too many.
Result<> import_servers(const Servers& listed, Servers& known);

}  // namespace acdream::settings
