// Runs any number of bots on one thread and one Assets, and reports what they cost and do.
#include "bot.hpp"

#include <csignal>
#include <ctime>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <thread>
#include <utility>

using namespace acdream;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

static volatile std::sig_atomic_t interrupted = 0;

/// The process's resident memory, or 0 on a system that has no /proc.
static double resident_mebibytes() {
    std::ifstream status{"/proc/self/status"};
    double kibibytes = 0;
    for (std::string word; status >> word;)
        if (word == "VmRSS:") status >> kibibytes;
    return kibibytes / 1024;
}

static std::ptrdiff_t count_at(const std::vector<Bot>& bots, client::Stage stage) {
    return std::ranges::count(bots, stage, [](const Bot& bot) { return bot.state().stage; });
}

/// Timings since the last report.
struct Period {
    Clock::time_point began = Clock::now();
    std::clock_t processor = std::clock();
    Seconds longest_gap{};  ///< Between two rounds of updates.
};

static void report(double time, const std::vector<Bot>& bots, const Period& period, const Totals& totals) {
    const double cores = static_cast<double>(std::clock() - period.processor) / CLOCKS_PER_SEC /
                         Seconds{Clock::now() - period.began}.count();
    const double memory = resident_mebibytes(), count = static_cast<double>(bots.size());
    std::size_t objects = 0;
    float slowest_echo = 0;
    for (const Bot& bot : bots) {
        objects += bot.state().objects.size();
        slowest_echo = std::max(slowest_echo, bot.traffic().round_trip);
    }
    std::cout << std::fixed << std::setprecision(0) << "seconds=" << time
              << " playing=" << count_at(bots, client::Stage::playing)
              << " stuck=" << std::ranges::count_if(bots, &Bot::stuck) << " objects=" << objects
              << " metres=" << totals.metres << " blows=" << totals.blows << " kills=" << totals.kills
              << " deaths=" << totals.deaths << " lines=" << totals.lines << " logins=" << totals.logins
              << " longest_gap_ms=" << 1000 * period.longest_gap.count()
              << " slowest_echo_ms=" << 1000 * slowest_echo << std::setprecision(2) << " MiB=" << memory
              << " MiB_each=" << memory / count << std::setprecision(4) << " cores=" << cores
              << " cores_each=" << cores / count << std::endl;
}

static Result<> run(const Flags& flags) {
    constexpr std::chrono::milliseconds interval{125};  // A bot needs no more, and gets one physics tick.
    constexpr double seconds_to_log_off = 15;
    const auto assets = world::Assets::open(flags.dats, {.log = Logger::to_stderr(), .workers = 1});
    if (!assets) return std::unexpected{assets.error()};
    std::vector<Bot> bots;
    for (int i = 0; i < flags.clients; ++i) {
        const std::string letters{static_cast<char>('a' + i / 26), static_cast<char>('a' + i % 26)};
        bots.emplace_back(*assets, flags, flags.clients == 1 ? flags.account : flags.account + letters);
    }

    Totals totals;
    Period period;
    Result<> outcome;
    std::optional<double> stopped_at;
    for (Clock::time_point start = Clock::now(), now = start;;) {
        for (Bot& bot : bots)
            if (Result<> updated = bot.update(Clock::now(), totals); !updated) return updated;

        const double time = Seconds{now - start}.count();
        if (outcome) outcome = assets->dats().check_unchanged();
        if (outcome && !std::cout) outcome = std::unexpected{Error{"cannot write the output"}};
        const bool ends = !stopped_at && (interrupted || !outcome || time >= flags.seconds);
        if (ends || (!stopped_at && now - period.began >= Seconds{flags.report}))
            report(time, bots, std::exchange(period, {}), totals);
        if (ends) {
            stopped_at = time;
            for (Bot& bot : bots) bot.stop();
        }
        if (stopped_at && (count_at(bots, client::Stage::offline) == flags.clients ||
                           time > *stopped_at + seconds_to_log_off))
            return outcome;

        std::this_thread::sleep_until(now + interval);
        const Clock::time_point before = std::exchange(now, Clock::now());
        period.longest_gap = std::max<Seconds>(period.longest_gap, now - before);
    }
}

int main(int argc, char** argv) {
    const auto flags = parse_flags(argc, argv);
    if (!flags) return flags.error();
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // So that a closed pipe logs off.
#endif
    const Result<> ran = run(*flags);
    // The logger keeps a server's text from steering the terminal.
    if (!ran) Logger::to_stderr().error(ran.error().message);
    return ran ? 0 : 1;
}
