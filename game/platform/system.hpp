#pragma once

#include <acdream/base/result.hpp>

#include <chrono>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

// Signals, the terminal and child processes.

namespace acdream::game {

/// Makes writing to a closed pipe or a closed standard stream an error, not the end of the process, and not a
/// write to whatever file took the stream's number.
void guard_standard_streams();

/// From here on the first Ctrl+C, SIGTERM or lost terminal only sets `interrupted`. A second ends the
/// program.
void watch_for_interruption();
/// Whether such a signal has come. Any thread may call it.
[[nodiscard]] bool interrupted();
/// When the signal came, or else now.
[[nodiscard]] std::chrono::steady_clock::time_point interruption_time();

/// Whether reading `std::cin` would return at once, with a byte or at its end.
[[nodiscard]] bool input_is_ready();
/// Reads a line, without its line end of either kind.
[[nodiscard]] std::string line_from(std::istream& stream);
/// Reads a line from the standard input; from a terminal, after `prompt` and without echo.
[[nodiscard]] std::string ask_password(const std::string& prompt);

/// A program whose standard input is a pipe from this one, and so closes however this one ends.
class ChildProcess {
public:
    [[nodiscard]] static Result<std::unique_ptr<ChildProcess>>
    start(const std::filesystem::path& program, const std::vector<std::string>& arguments);
    ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills the program.
    ~ChildProcess();

    /// Waits for a line of its standard output. Empty if it has ended.
    [[nodiscard]] std::string read_line();
    [[nodiscard]] bool running();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::game
