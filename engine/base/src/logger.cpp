#include <acdream/base/detail/printable.hpp>
#include <acdream/base/logger.hpp>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <array>
#include <memory>
#include <utility>

namespace acdream {

void Logger::write(LogLevel level, std::string_view message) const {
    if (sink_) sink_(level, detail::printable(message));
}

Logger Logger::to_stderr(LogLevel min_level) {
    static constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                       spdlog::level::err};
    auto logger =
        std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
    logger->set_pattern("%T.%e %^%l%$: %v");
    logger->set_level(levels.at(std::to_underlying(min_level)));
    return Logger{[logger](LogLevel level, std::string_view message) {
        logger->log(levels.at(std::to_underlying(level)),
                    spdlog::string_view_t{message.data(), message.size()});
    }};
}

}  // namespace acdream
