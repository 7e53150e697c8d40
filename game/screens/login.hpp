#pragma once

#include "form.hpp"
#include "screens.hpp"
#include "server_picker.hpp"

namespace acdream::screens {

class Login {
public:
    explicit Login(settings::Settings& settings);

    /// For an offline or connecting client, or none.
    [[nodiscard]] Request draw(client::Client* client);
    void report(std::string problem);
    /// The client has gone offline.
    void ended(const client::Ending& ending);
    [[nodiscard]] const Form& shown() const { return picker_.is_open() ? picker_.form : form; }

    Form form;

private:
    enum Control : std::uint8_t {
        server_field,
        account_field,
        password_field,
        folder_field,
        emulator_choice,
        main_button
    };

    /// Null unless the Server field names one that is known.
    [[nodiscard]] settings::Server* known_server() const;
    [[nodiscard]] bool offers_accounts() const;
    [[nodiscard]] Control first_empty() const;
    void focus(Control control);
    /// Fills in what is remembered for the server.
    void recall();
    /// True on Enter.
    [[nodiscard]] bool draw_fields();
    void draw_accounts(std::vector<std::string>& accounts);
    void draw_progress(client::Client& client);
    [[nodiscard]] Request connect();
    [[nodiscard]] Request refuse(Control control, std::string problem);
    [[nodiscard]] Request with_folder(Request request);

    settings::Settings& settings_;
    ServerPicker picker_;
    std::string server_, account_, password_, dat_folder_;
    std::string wine_folder_;
    std::string problem_;
    bool is_gdle_ = false;
    bool was_connecting_ = false;
};

}  // namespace acdream::screens
