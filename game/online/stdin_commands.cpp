#include "stdin_commands.hpp"

#include "platform/system.hpp"

#include <csignal>
#include <iostream>
#include <utility>

namespace acdream::game {

StdinCommands::StdinCommands() {
#ifdef SIGTTIN
    // Or a client in the background would be stopped for reading the terminal.
    std::signal(SIGTTIN, SIG_IGN);
#endif
}

void StdinCommands::submit_to(client::Client& client) {
    constexpr std::size_t max_bytes = 4096;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    bool complete = false;
    std::cin.clear();  // A file may have grown since its end was reached.
    for (std::size_t count = 0; !complete && count <= max_bytes && std::cin && input_is_ready(); ++count) {
        char letter = 0;
        if (!std::cin.get(letter)) {
            complete = count == 0;  // The last line needs no newline, once it has stopped growing.
        } else if (letter == '\n') {
            complete = true;
        } else if (line_.size() <= max_bytes) {
            line_ += letter;
        }
    }
    if (!complete) return;

    std::string line = std::exchange(line_, {});
    const bool fits = line.size() <= max_bytes;
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    line.erase(line.find_last_not_of(" \t\r\n") + 1);
    line.erase(0, line.find_first_not_of(" \t"));
    if (fits && (line.starts_with('/') || line.starts_with('@'))) return void(client.submit(line));
    if (!line.empty())
        client.assets().log().warning(
            "ignored a line of input: a command begins with / or @, and has up to 4,096 bytes");
}

}  // namespace acdream::game
