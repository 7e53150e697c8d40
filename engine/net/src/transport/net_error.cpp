#include "transport/net_error.hpp"

#include <fmt/core.h>

namespace acdream::net::wire {
namespace {

/// Hashes of names in retail's table of connection errors.
enum class ErrorId : std::uint32_t {
    none = 0x02D06795,
    running_speedhack = 0x0361611B,
    no_logon_server = 0x09D00312,
    version_mismatch = 0x00A7E948,
    server_full = 0x00F9982C,
    insufficient_privilege = 0x012F0F15,
    second_logon = 0x0787EDFE,
    server_closed_connection = 0x0DFB256E,
    server_timed_out_client = 0x0CB97674,
    already_logged_on = 0x0C559B1E,
    logon_failed = 0x04DF9C54,
    authentication_failed = 0x00583B44,
};

ErrorReason reason_for(ErrorId id, Ending usual) {
    using enum ErrorId;
    switch (id) {
    case logon_failed:
    case authentication_failed:
        return {Ending::wrong_password,
                "The server did not take that account name and password. Check both."};
    case second_logon:
    case already_logged_on:
        return {Ending::account_in_use,
                "This account is in use elsewhere. Wait a few seconds, and log in again."};
    case server_full: return {usual, "The server is full. Try again later."};
    case no_logon_server: return {usual, "The server is not taking logins. Try again later."};
    case version_mismatch: return {usual, "The server wants another version of the client."};
    case insufficient_privilege: return {usual, "This account may not use the server now."};
    case running_speedhack: return {usual, "The server found this computer's clock too fast. Log in again."};
    case server_timed_out_client:
        return {usual, "The server stopped hearing from you. Check your network, and log in again."};
    case none:
    case server_closed_connection: return {usual, "The server closed the connection. Log in again."};
    }
    return {usual, fmt::format("The server ended the connection with error 0x{:08X}. Log in again.",
                               static_cast<std::uint32_t>(id))};
}

}  // namespace

ErrorReason describe_error(const Packet& packet) {
    constexpr std::uint32_t gdle_server_full = 5;
    if (packet.has(flag::login_error))
        return reason_for(packet.login_error == gdle_server_full ? ErrorId::server_full
                                                                 : ErrorId::logon_failed,
                          Ending::refused);
    if (packet.has(flag::net_error)) return reason_for(ErrorId{packet.net_error.string_id}, Ending::refused);
    return reason_for(ErrorId{packet.net_error_disconnect.string_id}, Ending::dropped);
}

}  // namespace acdream::net::wire
