#include "system.hpp"

// Neither the standard library nor Boost can turn off a terminal's echo, or tell an idle pipe from a closed
// one.
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <tuple>

namespace acdream::game {

void guard_standard_streams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);  // Sent by a write past the limit on file sizes.
    // Opening takes the lowest free number. A write to a read-only file fails, as one to a closed stream
    // should.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(stream, F_GETFD) == -1) std::ignore = open("/dev/null", O_RDONLY);
}

bool input_is_ready() {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return std::cin.rdbuf()->in_avail() != 0 || poll(&input, 1, 0) > 0;
}

std::string ask_password(const std::string& prompt) {
    if (isatty(STDIN_FILENO) == 0) return line_from(std::cin);
    const char* typed = getpass(prompt.c_str());
    return typed != nullptr ? typed : "";
}

}  // namespace acdream::game
