#pragma once

#include <acdream/plugin-abi/caller.hpp>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::plugin {

struct Caller::Impl {
    void record_error(std::string_view message) {
        const std::scoped_lock lock{errors_mutex};
        ++error_count;
        last_error = message;
    }

    std::string id;
    std::string folder;
    Logger logger;
    Extensions extensions;
    acdream_host host{};

    std::map<acdream_subscription, std::function<void()>> owned;
    acdream_subscription last_subscription = 0;
    bool stopped = false;
    /// Every list that it has listened to. The watchdog reads this, so change it under the registry's mutex.
    std::vector<std::shared_ptr<const ListenerList>> lists;

    std::chrono::steady_clock::duration time{};
    int timers = 0;  ///< Only the outermost counts.

    std::mutex errors_mutex;  ///< Plugins log from any thread.
    std::uint32_t error_count = 0;
    std::string last_error;
};

}  // namespace acdream::plugin
