#pragma once

#include "form.hpp"
#include "screens.hpp"

namespace acdream::screens {

class Login {
public:
    explicit Login(settings::Settings& settings);

    /// For an offline or connecting client, or none.
    [[nodiscard]] Request draw(client::Client* client);
    void report(std::string problem);
    /// The client has gone offline.
    void ended(const client::Ending& ending);

    Form form;

private:
    enum Control : std::uint8_t { server_field, account_field, password_field, folder_field, main_button };

    void draw_progress(client::Client& client);
    [[nodiscard]] Request connect();
    [[nodiscard]] Request refuse(Control control, std::string problem);
    [[nodiscard]] Request with_folder(Request request);

    settings::Settings& settings_;
    std::string server_, account_, password_, dat_folder_;
    std::string problem_;
    bool was_connecting_ = false;
};

}  // namespace acdream::screens
