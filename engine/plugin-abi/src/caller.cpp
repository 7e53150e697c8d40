#include <acdream/plugin-abi/caller.hpp>

#include "caller_impl.hpp"

#include <acdream/base/detail/printable.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/plugin-abi/detail/listeners.hpp>

#include <fmt/core.h>

#include <utility>

namespace acdream::plugin {

static_assert(ACDREAM_LOG_DEBUG == std::to_underlying(LogLevel::debug) &&
              ACDREAM_LOG_ERROR == std::to_underlying(LogLevel::error));

Caller::Caller(std::string id, const std::filesystem::path& folder, Logger logger, Extensions extensions)
    : impl_{std::make_unique<Impl>(std::move(id), detail::path_to_utf8(folder), std::move(logger),
                                   std::move(extensions))} {
    const auto log = [](const acdream_host* host, acdream_log_level level, const char* message) noexcept {
        if (message == nullptr) return;
        Impl& impl = *of(host).impl_;
        const auto known = std::clamp<acdream_log_level>(level, ACDREAM_LOG_DEBUG, ACDREAM_LOG_ERROR);
        if (known == ACDREAM_LOG_ERROR) impl.record_error(detail::printable(message));
        impl.logger.write(static_cast<LogLevel>(known), message);
    };
    const auto get_extension = [](const acdream_host* host, const char* name,
                                  std::uint32_t version) noexcept {
        return name == nullptr ? nullptr : of(host).extensions().find(name, version);
    };
    const auto cancel_one = [](const acdream_host* host, acdream_subscription subscription) noexcept {
        of(host).cancel(subscription);
    };
    impl_->host = {.struct_size = sizeof(acdream_host),
                   .api_version = ACDREAM_PLUGIN_API_VERSION,
                   .host_data = this,
                   .plugin_folder = impl_->folder.c_str(),
                   .log = log,
                   .get_extension = get_extension,
                   .cancel = cancel_one};
}

Caller::~Caller() {
    stop();
}

const acdream_host* Caller::host() const {
    return &impl_->host;
}

const std::string& Caller::id() const {
    return impl_->id;
}

const Extensions& Caller::extensions() const {
    return impl_->extensions;
}

void Caller::report(std::string_view problem) {
    impl_->record_error(detail::printable(problem));
    impl_->logger.error(fmt::format("plugin {}: {}", id(), problem));
}

acdream_subscription Caller::own(std::function<void()> release) {
    constexpr std::size_t max_subscriptions = 65'536;
    if (stopped()) return 0;
    if (impl_->owned.size() == max_subscriptions) {
        report(fmt::format("already has {} subscriptions", max_subscriptions));
        return 0;
    }
    impl_->owned.emplace(++impl_->last_subscription, std::move(release));
    return impl_->last_subscription;
}

void Caller::cancel(acdream_subscription subscription) {
    // Taken out first, as releasing may cancel more.
    const auto taken = impl_->owned.extract(subscription);
    if (taken && taken.mapped()) taken.mapped()();
}

void Caller::stop() {
    if (std::exchange(impl_->stopped, true)) return;
    while (!impl_->owned.empty()) cancel(impl_->owned.rbegin()->first);
    for (const auto& callback : impl_->extensions.stop_callbacks_) callback(*this);
}

bool Caller::stopped() const {
    return impl_->stopped;
}

const char* Caller::running_callback() const {
    const auto list = std::ranges::find(impl_->lists, this, &ListenerList::running);
    return list == impl_->lists.end() ? nullptr : (*list)->name();
}

Caller::ScopedTimer::ScopedTimer(Caller& caller) : caller_{caller} {
    Impl& impl = *caller_.impl_;
    if (impl.timers++ == 0) impl.time -= std::chrono::steady_clock::now().time_since_epoch();
}

Caller::ScopedTimer::~ScopedTimer() {
    Impl& impl = *caller_.impl_;
    if (--impl.timers == 0) impl.time += std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace acdream::plugin
