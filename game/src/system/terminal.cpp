#include "system.hpp"

// Neither the standard library nor Boost can turn off a terminal's echo.
#include <unistd.h>

#include <iostream>

namespace acdream::game {

std::string ask_password(const std::string& prompt) {
    if (isatty(STDIN_FILENO) == 0) return line_from(std::cin);
    const char* typed = getpass(prompt.c_str());
    return typed != nullptr ? typed : "";
}

}  // namespace acdream::game
