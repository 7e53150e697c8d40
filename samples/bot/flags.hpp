#pragma once

#include <cstdint>
#include <expected>
#include <limits>
#include <string>

struct Flags {
    static constexpr double for_ever = std::numeric_limits<double>::infinity();

    std::string dats, account, password, patches;
    std::string host = "127.0.0.1";
    std::uint16_t port = 9000;
    int clients = 1;
    double seconds = for_ever, visit = for_ever, report = 60;
    bool stays = false;
};

/// Otherwise the exit status, having printed the help, the version or what is wrong.
[[nodiscard]] std::expected<Flags, int> parse_flags(int argc, char** argv);
