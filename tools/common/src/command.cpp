#include <acdream/tool/command.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <deque>

namespace acdream::tool {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

/// `action` is read only once the arguments have been parsed.
int parse_and_act(CLI::App& app, const Action& action, int argc, const char* const* argv) {
    app.set_version_flag("--version", ACDREAM_VERSION);
    std::string cause;
    try {
        app.parse(argc, argv);
        const Result<> done = action();
        if (!done) {
            cause = done.error().message;
        } else if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) {
            return 0;
        } else {
            cause = "cannot write the output: " + std::generic_category().message(errno);
        }
    } catch (const CLI::ParseError& wrong) {
        return app.exit(wrong) == 0 ? 0 : exit_usage;
    } catch (const std::bad_alloc&) {
        cause = "there is not enough memory";
    } catch (const std::exception& failure) {
        cause = failure.what();
    }
    fmt::print(stderr, "{}: {}\n", app.get_name(), cause);
    return exit_failure;
}

}  // namespace

void Arguments::add(const std::string& name, const std::string& help, bool needed, Parser<void> store) {
    const auto take = [name, store = std::move(store)](const CLI::results_t& texts) {
        if (const auto stored = store(texts.front()); !stored)
            throw CLI::ValidationError{name, stored.error().message};
        return true;
    };
    app_->add_option(name, take, help)->required(needed)->type_name(name.starts_with('-') ? "VALUE" : "");
}

const bool& Arguments::flag(const std::string& name, const std::string& help) {
    bool& value = keep(false);
    app_->add_flag_callback(name, [&value] { value = true; }, help);
    return value;
}

const std::filesystem::path& Arguments::dat_folder() {
    return required("DAT_DIR", "The folder that holds the dats", parse_path);
}

int run_program(std::string_view name, std::string_view summary, std::span<const Command> commands, int argc,
                const char* const* argv) {
    CLI::App app{std::string{summary}, std::string{name}};
    app.require_subcommand(0, 1);
    Action chosen = []() -> Result<> { throw CLI::RequiredError{"A command"}; };
    std::deque<Arguments> arguments;
    for (const Command& command : commands) {
        CLI::App& part = *app.add_subcommand(std::string{command.name}, std::string{command.summary});
        part.ignore_case();
        part.callback([&chosen, action = command.declare(arguments.emplace_back(part))] { chosen = action; });
    }
    return parse_and_act(app, chosen, argc, argv);
}

int run_program(const Command& command, int argc, const char* const* argv) {
    CLI::App app{std::string{command.summary}, std::string{command.name}};
    Arguments arguments{app};
    return parse_and_act(app, command.declare(arguments), argc, argv);
}

}  // namespace acdream::tool
