#include "app.hpp"

#include <fmt/core.h>

#include <exception>

int main(int argc, char** argv) {
    using namespace acdream;
    const auto give_up = [](std::string_view cause, int code) {
        fmt::print(stderr, "acdream: {}\n", cause);
        return code;
    };

    const auto flags = game::read_flags(argc, argv);
    if (!flags) return flags.error();
    const auto options = game::read_options(*flags);
    if (!options) return give_up(options.error().message, game::exit_usage);
    try {
        const Result<> done = game::run(*options, Logger::to_stderr());
        return done ? 0 : give_up(done.error().message, game::exit_failure);
    } catch (const std::exception& failure) {
        return give_up(failure.what(), game::exit_failure);
    }
}
