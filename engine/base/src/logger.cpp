#include <acdream/base/detail/printable.hpp>
#include <acdream/base/logger.hpp>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <array>
#include <memory>
#include <utility>

namespace acdream {

Logger Logger::to_stderr(LogLevel least) {
    static constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                       spdlog::level::err};
    auto logger =
        std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
    logger->set_pattern("%T.%e %^%l%$: %v");
    logger->set_level(levels.at(std::to_underlying(least)));
    return Logger{[logger](LogLevel level, std::string_view message) {
        const std::string line = detail::printable(message);
        logger->log(levels.at(std::to_underlying(level)), spdlog::string_view_t{line.data(), line.size()});
    }};
}

}  // namespace acdream
