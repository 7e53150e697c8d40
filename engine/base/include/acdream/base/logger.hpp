#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace acdream {

enum class LogLevel : std::uint8_t { debug, info, warning, error };

/// Where messages go. Copies share the destination. A message is text, never a format string.
class Logger {
public:
    /// Called from any thread, and from several at once.
    using Sink = std::function<void(LogLevel, std::string_view)>;

    /// Discards everything.
    Logger() = default;
    explicit Logger(Sink sink) : sink_{std::move(sink)} {}
    /// Writes timed lines of level `least` and above.
    [[nodiscard]] static Logger to_stderr(LogLevel least = LogLevel::info);

    void write(LogLevel level, std::string_view message) const {
        if (sink_) sink_(level, message);
    }
    void debug(std::string_view message) const { write(LogLevel::debug, message); }
    void info(std::string_view message) const { write(LogLevel::info, message); }
    void warning(std::string_view message) const { write(LogLevel::warning, message); }
    void error(std::string_view message) const { write(LogLevel::error, message); }

private:
    Sink sink_;
};

}  // namespace acdream
