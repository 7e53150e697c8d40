#pragma once

#include <cstdint>
#include <expected>
#include <limits>
#include <string>

struct Flags {
    static constexpr double forever = std::numeric_limits<double>::infinity();

    std::string dats, account, password, patches;
    std::string host = "127.0.0.1";
    std::uint16_t port = 9000;
    int clients = 1;
    double seconds = forever, visit = forever, report = 60;
    bool stays = false;
};

/// Parses the command line, or returns the exit status, having printed the help, the version or what is
/// wrong.
[[nodiscard]] std::expected<Flags, int> parse_flags(int argc, char** argv);
