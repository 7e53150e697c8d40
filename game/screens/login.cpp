#include "login.hpp"

#include "hud/theme.hpp"
#include "settings/address.hpp"
#include "settings/spelling.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace acdream::screens {
namespace {

bool parse_server(std::string_view text, Request& request) {
    const auto address = settings::parse_address(text);
    if (!address) return false;
    request.host = address->host;
    request.port = address->port.value_or(net::default_port);
    return true;
}

void draw_title() {
    constexpr const char* title = "acdream";
    ImGui::PushFont(hud::font(hud::Font::title));
    ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - ImGui::CalcTextSize(title).x) / 2));
    hud::text(title, hud::color::gold);
    ImGui::PopFont();
    ImGui::Separator();
    ImGui::Spacing();
}

}  // namespace

Login::Login(settings::Settings& settings)
    : settings_{settings}, server_{settings.server}, account_{settings.account},
      dat_folder_{settings.dat_folder} {
    if (!account_.empty()) form.focus(password_field);
}

Request Login::draw(client::Client* client) {
    constexpr std::size_t longest_server = 260, longest_path = 4096;
    const bool connecting = client != nullptr && client->state().stage == client::Stage::connecting;
    if (connecting && !was_connecting_) form.focus(main_button);
    was_connecting_ = connecting;

    Request request;
    form.begin("Login", {480, 400}, {0.5F, 0.45F});
    draw_title();
    ImGui::BeginDisabled(connecting);
    const char* hint = dat_folder_.empty() ? "none, for the practice server" : "host:port";
    bool send = form.field("Server", server_, longest_server, hint);
    send |= form.field("Account", account_, net::Credentials::max_account, "");
    send |= form.field("Password", password_, net::Credentials::max_password, "", true);
    send |= form.field("Dat folder", dat_folder_, longest_path, "none, for the demo world");
    ImGui::EndDisabled();

    if (connecting) {
        draw_progress(*client);
    } else {
        form.message(problem_, hud::color::bad, 5);
        if (form.button("Log in") || send) request = connect();
    }
    if (form.button("Look around without logging in", 0, !connecting))
        request = with_folder({Request::Kind::look_around});
    if (form.button("Quit")) request.kind = Request::Kind::quit;
    form.end();
    return request;
}

void Login::draw_progress(client::Client& client) {
    constexpr double dots_per_second = 2;
    const auto dots = static_cast<std::size_t>(ImGui::GetTime() * dots_per_second) % 3 + 1;
    const std::string_view server =
        settings_.server.empty() ? "the server" : std::string_view{settings_.server};
    form.message(fmt::format("Connecting to {}{}", server, std::string(dots, '.')), hud::color::gold, 5);
    if (form.button("Cancel") || form.escaped()) client.disconnect();
}

Request Login::connect() {
    server_ = std::string{settings::trimmed(server_)};
    account_ = std::string{settings::trimmed(account_)};
    Request request{Request::Kind::connect};
    if (server_.empty() && !settings::trimmed(dat_folder_).empty())
        return refuse(server_field, "Name a server. The practice server has only the demo world.");
    if (!server_.empty() && !parse_server(server_, request))
        return refuse(server_field, "Write the server as host:port, such as play.example.org:9000.");
    if (!server_.empty() && account_.empty()) return refuse(account_field, "Type your account's name.");
    if (!server_.empty() && password_.empty()) return refuse(password_field, "Type your password.");
    request.credentials = {account_, password_};
    settings_.server = server_;
    settings_.account = account_;
    return with_folder(std::move(request));
}

Request Login::refuse(Control control, std::string problem) {
    form.focus(control);
    problem_ = std::move(problem);
    return {};
}

Request Login::with_folder(Request request) {
    std::string_view folder = settings::trimmed(dat_folder_);
    // File managers copy a path in quotes.
    if (folder.size() >= 2 && (folder.front() == '"' || folder.front() == '\'') &&
        folder.back() == folder.front())
        folder = folder.substr(1, folder.size() - 2);
    settings_.dat_folder = request.dat_folder = folder;
    problem_.clear();
    return request;
}

void Login::report(std::string problem) {
    if (problem_.contains(problem)) return;
    problem_ += (problem_.empty() ? "" : "\n") + std::move(problem);
}

void Login::ended(const client::Ending& ending) {
    using Cause = client::Ending::Cause;
    if (ending.cause != Cause::asked) report(ending.message);
    if (ending.cause == Cause::wrong_password) password_.clear();
    const Control usual = account_.empty() ? server_field : password_field;
    form.focus(ending.cause == Cause::wrong_dats ? folder_field : usual);
}

}  // namespace acdream::screens
