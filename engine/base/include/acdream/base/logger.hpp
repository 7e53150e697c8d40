#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

namespace acdream {

/// How much a log message matters.
enum class LogLevel : std::uint8_t { debug, info, warning, error };

/// Sends log messages to a sink, which its copies share. A message is text, never a format string. It reaches
/// the sink as one line with no control characters, so text from a server or a file is safe to log.
class Logger {
public:
    /// Receives each message. It is called from any thread, and from several at once.
    using Sink = std::function<void(LogLevel, std::string_view)>;

    /// Makes a logger that discards everything.
    Logger() = default;
    /// Makes a logger that passes every message to `sink`.
    explicit Logger(Sink sink) : sink_{std::move(sink)} {}
    /// Makes a logger that writes timed lines of `min_level` and above to stderr.
    [[nodiscard]] static Logger to_stderr(LogLevel min_level = LogLevel::info);

    /// Logs a message at `level`.
    void write(LogLevel level, std::string_view message) const;
    /// Logs a detail for developers.
    void debug(std::string_view message) const { write(LogLevel::debug, message); }
    /// Logs a normal event.
    void info(std::string_view message) const { write(LogLevel::info, message); }
    /// Logs a problem that the program works around.
    void warning(std::string_view message) const { write(LogLevel::warning, message); }
    /// Logs a failure.
    void error(std::string_view message) const { write(LogLevel::error, message); }

private:
    Sink sink_;
};

}  // namespace acdream
