#include "typed_commands.hpp"

#include <csignal>
#include <iostream>
#include <utility>

namespace acdream::game {

TypedCommands::TypedCommands() {
#ifdef SIGTTIN
    std::signal(SIGTTIN,
                SIG_IGN);  // Or a client in the background would be stopped for reading the terminal.
#endif
}

void TypedCommands::submit_to(client::Client& client) {
    constexpr std::size_t longest = 4096;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    char letter = 0;
    while (letter != '\n' && line_.size() < longest && std::cin.readsome(&letter, 1) == 1) line_ += letter;
    if (line_.size() >= longest && letter != '\n') line_ = "too long";
    if (letter != '\n') return;

    std::string line = std::exchange(line_, {});
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    line.erase(line.find_last_not_of(" \t\r\n") + 1);
    line.erase(0, line.find_first_not_of(" \t"));
    if (line.starts_with('/') || line.starts_with('@')) return void(client.submit(line));
    if (!line.empty())
        client.assets().log().warning(
            "ignored a line of input: a command begins with / or @, and has up to 4,096 bytes");
}

}  // namespace acdream::game
