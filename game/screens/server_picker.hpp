#pragma once

#include "form.hpp"
#include "settings/servers.hpp"

namespace acdream::screens {

/// The known servers: finding, choosing, forgetting and importing them.
class ServerPicker {
public:
    explicit ServerPicker(settings::Servers& servers) : servers_{servers} {}

    /// With this server marked, if it is known.
    void open(std::string key);
    [[nodiscard]] bool is_open() const { return open_; }
    /// Gives the key of the server that was chosen, and then closes.
    [[nodiscard]] std::optional<std::string> draw();

    Form form;

private:
    using Entry = settings::Servers::value_type;

    /// Those that were played on come first, and the unsupported last.
    [[nodiscard]] std::vector<const Entry*> matches() const;
    /// Null if there is no row to mark. Sets `chosen` on Enter or a double click.
    const Entry* draw_list(bool& chosen);
    void describe(const Entry* entry);
    void import();
    void tell(std::string news, ImU32 tint);

    settings::Servers& servers_;
    bool open_ = false;
    std::string marked_, filter_, file_;
    std::string doomed_;  // Forgetting one with accounts takes a second press.
    std::string news_;    // Stands in for the description, until another row is marked.
    ImU32 tint_ = 0;
};

}  // namespace acdream::screens
