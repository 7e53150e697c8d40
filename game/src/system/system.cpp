#include "system.hpp"

#include <acdream/base/detail/fail.hpp>

#if __has_include(<boost/process/v1.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/io.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
namespace process = boost::process;
#endif

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iostream>

namespace acdream::game {
namespace {

/// A signal handler can reach nothing but a global.
std::atomic<bool> signalled = false;

std::string line_from(std::istream& stream) {
    std::string line;
    std::getline(stream, line);
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

}  // namespace

void watch_for_interruption() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto before = std::signal(number, [](int received) {
            signalled = true;
            std::signal(received, SIG_DFL);
        });
        if (number == SIGHUP && before == SIG_IGN) std::signal(number, SIG_IGN);  // Under nohup.
    }
}

bool interrupted() {
    return signalled;
}

std::string ask_password(const std::string& prompt) {
    if (isatty(STDIN_FILENO) == 0) return line_from(std::cin);
    const char* typed = getpass(prompt.c_str());
    return typed != nullptr ? typed : "";
}

struct Child::Handles {
    process::pipe input;
    process::ipstream output;
    process::child child;
};

Result<std::unique_ptr<Child>> Child::start(const std::filesystem::path& program,
                                            const std::vector<std::string>& arguments) {
    auto started = std::make_unique<Child>();
    auto& [input, output, child] = *started->handles_;
    // If a child held our end too, the pipe would never close.
    fcntl(input.native_sink(), F_SETFD, FD_CLOEXEC);
    try {
        child = process::child{process::exe = program.string(), process::args = arguments,
                               (process::std_in < input), (process::std_out > output)};
    } catch (const std::system_error& failure) {
        return fail("{}: cannot be started: {}", program.string(), failure.code().message());
    }
    return started;
}

Child::Child() : handles_{std::make_unique<Handles>()} {}

Child::~Child() {
    handles_->input.close();
    std::error_code ignored;
    handles_->child.wait(ignored);
}

std::string Child::read_line() {
    return line_from(handles_->output);
}

bool Child::running() {
    std::error_code ignored;
    return handles_->child.running(ignored);
}

}  // namespace acdream::game
