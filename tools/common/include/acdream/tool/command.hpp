#pragma once

#include <acdream/base/ids.hpp>
#include <acdream/base/result.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace acdream::tool {

/// Turns an argument's text into its value. A failure is wrong usage.
template <class Value>
using Parser = std::function<Result<Value>(std::string_view)>;

[[nodiscard]] Result<std::string> parse_text(std::string_view text);
[[nodiscard]] Result<std::filesystem::path> parse_path(std::string_view text);
/// A finite decimal number, with or without a sign and surrounding spaces.
[[nodiscard]] Result<double> parse_number(std::string_view text);

/// Takes numbers from `least` to `most`. For `int`, `std::uint32_t`, `float` and `double`.
template <class Number>
[[nodiscard]] Parser<Number> number_between(Number least, Number most);

/// Declares a command's arguments. A name is `DAT_DIR`, `--size` or `-o,--output`.
/// Each reference that is returned holds its value by the time the command's action runs.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_{&app} {}

    template <class Parse, class Value = typename std::invoke_result_t<Parse, std::string_view>::value_type>
    [[nodiscard]] const Value& required(const std::string& name, const std::string& help, Parse parse) {
        return declare(name, help, true, std::move(parse), Value{});
    }
    template <class Parse, class Value = typename std::invoke_result_t<Parse, std::string_view>::value_type>
    [[nodiscard]] const Value& with_default(const std::string& name, const std::string& help, Parse parse,
                                            std::type_identity_t<Value> unless_given) {
        return declare(name, help, false, std::move(parse), std::move(unless_given));
    }
    template <class Parse, class Value = typename std::invoke_result_t<Parse, std::string_view>::value_type>
    [[nodiscard]] const std::optional<Value>& optional(const std::string& name, const std::string& help,
                                                       Parse parse) {
        return declare(name, help, false, std::move(parse), std::optional<Value>{});
    }
    [[nodiscard]] const bool& flag(const std::string& name, const std::string& help);

    /// The argument `DAT_DIR`.
    [[nodiscard]] const std::filesystem::path& dat_folder();

private:
    template <class Value>
    Value& keep(Value initial) {
        const auto kept = std::make_shared<Value>(std::move(initial));
        values_.push_back(kept);
        return *kept;
    }
    template <class Parse, class Value>
    Value& declare(const std::string& name, const std::string& help, bool needed, Parse parse,
                   Value initial) {
        Value& value = keep(std::move(initial));
        add(name, help, needed, [&value, parse = std::move(parse)](std::string_view text) -> Result<> {
            auto parsed = parse(text);
            if (!parsed) return std::unexpected{parsed.error()};
            value = std::move(*parsed);
            return {};
        });
        return value;
    }
    void add(const std::string& name, const std::string& help, bool needed, Parser<void> store);

    CLI::App* app_;
    std::vector<std::shared_ptr<void>> values_;
};

/// What a command does. A failure is printed, and the program exits with 1.
using Action = std::function<Result<>()>;
/// Declares the arguments, and returns an action that refers to them.
using Declare = Action(Arguments&);

struct Command {
    std::string_view name;
    std::string_view summary;
    Declare* declare = nullptr;
};

/// The whole of `main` for a program of several commands. Gives it `--help` and `--version`, and returns
/// 0, 1 on failure, or 2 on wrong usage.
[[nodiscard]] int run_program(std::string_view name, std::string_view summary,
                              std::span<const Command> commands, int argc, const char* const* argv);
/// The same for a program that is one command.
[[nodiscard]] int run_program(const Command& command, int argc, const char* const* argv);

}  // namespace acdream::tool
