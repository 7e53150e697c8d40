#include <acdream/plugin-abi/caller.hpp>

#include "caller_state.hpp"
#include "text.hpp"

#include <fmt/core.h>

#include <utility>

namespace acdream::plugin {

static_assert(ACDREAM_LOG_DEBUG == std::to_underlying(LogLevel::debug) &&
              ACDREAM_LOG_ERROR == std::to_underlying(LogLevel::error));

Caller::Caller(std::string id, const std::filesystem::path& folder, Logger logger, Extensions extensions)
    : state_{std::make_unique<State>(std::move(id), utf8(folder), std::move(logger), std::move(extensions))} {
    const auto log = [](const acdream_host* host, acdream_log_level level, const char* message) noexcept {
        if (message == nullptr) return;
        State& state = *of(host).state_;
        const auto known = std::clamp<acdream_log_level>(level, ACDREAM_LOG_DEBUG, ACDREAM_LOG_ERROR);
        if (known == ACDREAM_LOG_ERROR) state.note_error(message);
        state.logger.write(static_cast<LogLevel>(known), message);
    };
    const auto get_extension = [](const acdream_host* host, const char* name,
                                  std::uint32_t version) noexcept {
        return name == nullptr ? nullptr : of(host).extensions().find(name, version);
    };
    const auto cancel_one = [](const acdream_host* host, acdream_subscription subscription) noexcept {
        of(host).cancel(subscription);
    };
    state_->host = {.struct_size = sizeof(acdream_host),
                    .api_version = ACDREAM_PLUGIN_API_VERSION,
                    .host_data = this,
                    .plugin_folder = state_->folder.c_str(),
                    .log = log,
                    .get_extension = get_extension,
                    .cancel = cancel_one};
}

Caller::~Caller() {
    stop();
}

const acdream_host* Caller::host() const {
    return &state_->host;
}

const std::string& Caller::id() const {
    return state_->id;
}

const Extensions& Caller::extensions() const {
    return state_->extensions;
}

void Caller::report(std::string_view problem) {
    state_->note_error(problem);
    state_->logger.error(fmt::format("plugin {}: {}", id(), problem));
}

acdream_subscription Caller::own(std::function<void()> release) {
    constexpr std::size_t max_subscriptions = 65'536;
    if (stopped()) return 0;
    if (state_->owned.size() == max_subscriptions) {
        report(fmt::format("already has {} subscriptions", max_subscriptions));
        return 0;
    }
    state_->owned.emplace(++state_->last_subscription, std::move(release));
    return state_->last_subscription;
}

void Caller::cancel(acdream_subscription subscription) {
    // Taken out first, as releasing may cancel more.
    const auto taken = state_->owned.extract(subscription);
    if (taken && taken.mapped()) taken.mapped()();
}

void Caller::stop() {
    if (std::exchange(state_->stopped, true)) return;
    while (!state_->owned.empty()) cancel(state_->owned.rbegin()->first);
    for (const auto& notice : state_->extensions.notices_) notice(*this);
}

bool Caller::stopped() const {
    return state_->stopped;
}

Caller::Stopwatch::Stopwatch(Caller& caller) : caller_{caller} {
    State& state = *caller_.state_;
    if (state.stopwatches++ == 0) state.time -= std::chrono::steady_clock::now().time_since_epoch();
}

Caller::Stopwatch::~Stopwatch() {
    State& state = *caller_.state_;
    if (--state.stopwatches == 0) state.time += std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace acdream::plugin
