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

#include <atomic>
#include <csignal>
#include <istream>

namespace acdream::game {
namespace {

/// A signal handler can reach nothing but a global.
std::atomic<std::chrono::steady_clock::rep> signal_time = 0;

void note_signal(int number) {
    if (signal_time == 0) signal_time = std::chrono::steady_clock::now().time_since_epoch().count();
    std::signal(number, SIG_DFL);
}

}  // namespace

std::string line_from(std::istream& stream) {
    std::string line;
    std::getline(stream, line);
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

void watch_for_interruption() {
    std::signal(SIGINT, note_signal);
    std::signal(SIGTERM, note_signal);
#ifdef SIGHUP
    if (std::signal(SIGHUP, note_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // Under nohup.
#endif
}

bool interrupted() {
    return signal_time != 0;
}

std::chrono::steady_clock::time_point interruption_time() {
    using Clock = std::chrono::steady_clock;
    return interrupted() ? Clock::time_point{Clock::duration{signal_time.load()}} : Clock::now();
}

struct ChildProcess::Impl {
    process::pipe input;
    process::ipstream output;
    process::child child;
};

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::filesystem::path& program,
                                                          const std::vector<std::string>& arguments) {
    auto started = std::make_unique<ChildProcess>();
    auto& [input, output, child] = *started->impl_;
    try {
        child = process::child{process::exe = program.string(), process::args = arguments,
                               (process::std_in < input), (process::std_out > output)};
    } catch (const std::system_error& failure) {
        return fail("{}: cannot be started: {}", program.string(), failure.code().message());
    }
    return started;
}

ChildProcess::ChildProcess() : impl_{std::make_unique<Impl>()} {}

ChildProcess::~ChildProcess() {
    std::error_code ignored;
    impl_->child.terminate(ignored);
}

std::string ChildProcess::read_line() {
    return line_from(impl_->output);
}

bool ChildProcess::running() {
    std::error_code ignored;
    return impl_->child.running(ignored);
}

}  // namespace acdream::game
