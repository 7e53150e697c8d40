#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

// Signals, the terminal and child processes.

namespace acdream::game {

/// From here on the first Ctrl+C, SIGTERM or lost terminal only sets `interrupted`. A second ends the
/// program.
void watch_for_interruption();
[[nodiscard]] bool interrupted();

/// Without its line end, of either kind.
[[nodiscard]] std::string line_from(std::istream& stream);
/// Reads a line from the standard input; from a terminal, after `prompt` and without echo.
[[nodiscard]] std::string ask_password(const std::string& prompt);

/// A program whose standard input is a pipe from this one, and so closes however this one ends.
class Child {
public:
    [[nodiscard]] static Result<std::unique_ptr<Child>> start(const std::filesystem::path& program,
                                                              const std::vector<std::string>& arguments);
    Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    /// Ends it.
    ~Child();

    /// Waits for a line of its standard output. Empty if it has ended.
    [[nodiscard]] std::string read_line();
    [[nodiscard]] bool running();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace acdream::game
