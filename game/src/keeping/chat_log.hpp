#pragma once

#include <acdream/base/result.hpp>

#include <string>

namespace acdream::game {

/// `chat/SERVER/CHARACTER.log` in the user's data folder, a timed line for each line of chat.
class ChatLog {
public:
    /// It waits for `write`: a server's greeting comes before the character does.
    void add(const std::string& line);
    /// Of failures in a row, only the first is told.
    [[nodiscard]] Result<> write(const std::string& server, const std::string& character);

private:
    std::string waiting_;
    bool failing_ = false;
};

}  // namespace acdream::game
