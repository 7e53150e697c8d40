#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace acdream::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// One of the project's programs, or any by its whole path, running as a child with no input. It is killed if
/// it is still running when this goes. Link `acdream-program-runner`.
class Program {
public:
    Program(const std::string& name, const std::vector<std::string>& arguments);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    [[nodiscard]] bool running();
    /// Gives it no chance to tidy up.
    void kill();
    /// As Ctrl+C does.
    void interrupt();
    [[nodiscard]] std::string out_so_far() const;
    Outcome wait();

private:
    struct Child;
    std::unique_ptr<Child> child_;
};

/// Runs a program to its end. Arguments are strings or paths.
template <class... Arguments>
Outcome run(const std::string& name, const Arguments&... arguments) {
    return Program{name, {std::filesystem::path{arguments}.string()...}}.wait();
}

[[nodiscard]] std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace acdream::test
