// Boost.Process takes the front of each argument, even an empty one.
#undef _GLIBCXX_ASSERTIONS

#include "program.hpp"

#include "scratch_folder.hpp"

#if __has_include(<boost/process/v1.hpp>)
#include <boost/process/v1.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process.hpp>
namespace process = boost::process;
#endif

#include <csignal>
#include <fstream>
#include <sstream>

namespace acdream::test {

struct Program::Child {
    ScratchFolder streams;
    process::child handle;
};

Program::Program(const std::string& name, const std::vector<std::string>& arguments)
    : child_{std::make_unique<Child>()} {
    child_->handle = process::child{process::exe = (std::filesystem::path{ACDREAM_BIN_DIR} / name).string(),
                                    process::args = arguments, (process::std_in < process::null),
                                    (process::std_out > (child_->streams / "out").string()),
                                    (process::std_err > (child_->streams / "err").string())};
}

Program::~Program() = default;

bool Program::running() {
    return child_->handle.running();
}

void Program::kill() {
    std::error_code ended_already;
    child_->handle.terminate(ended_already);
}

void Program::interrupt() {
    if (running()) ::kill(child_->handle.id(), SIGINT);
}

std::string Program::out_so_far() const {
    return read_file(child_->streams / "out");
}

Outcome Program::wait() {
    child_->handle.wait();
    return {child_->handle.exit_code(), read_file(child_->streams / "out"),
            read_file(child_->streams / "err")};
}

std::string read_file(const std::filesystem::path& path) {
    std::ostringstream contents;
    contents << std::ifstream{path, std::ios::binary}.rdbuf();
    return std::move(contents).str();
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
    std::ofstream{path, std::ios::binary} << contents;
}

}  // namespace acdream::test
