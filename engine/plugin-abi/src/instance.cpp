#include "instance.hpp"

#include "caller_state.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/plugin-abi/detail/listeners.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace acdream::plugin {

Instance::Instance(std::shared_ptr<const Library> library, std::string id,
                   const std::filesystem::path& folder, Logger logger, Extensions extensions)
    : caller_{std::move(id), folder, std::move(logger), std::move(extensions)}, library_{std::move(library)} {
}

Instance::~Instance() {
    if (enabled_ && plugin_.disable != nullptr) plugin_.disable(plugin_.instance);
    caller_.stop();
    if (plugin_.destroy != nullptr) plugin_.destroy(plugin_.instance);
}

Result<> Instance::start() {
    const acdream_plugin* made = library_->enter(caller_.host());
    if (made == nullptr) return failed("acdream_plugin_entry returned no plugin");
    const std::size_t size = made->struct_size;
    if (size < offsetof(acdream_plugin, initialize) || size % alignof(acdream_plugin) != 0)
        return fail("struct_size is {}; set it to sizeof(acdream_plugin)", size);
    plugin_ = *copy_in(made);

    if (plugin_.initialize != nullptr && !plugin_.initialize(plugin_.instance))
        return failed("initialize failed");
    enabled_ = plugin_.enable == nullptr || plugin_.enable(plugin_.instance);
    if (!enabled_) return failed("enable failed");
    return {};
}

std::unexpected<Error> Instance::failed(std::string_view step) const {
    Status status;
    describe(status);
    return fail("{}{}{}", step, status.last_error.empty() ? "" : ": ", status.last_error);
}

bool Instance::in_delivery() const {
    return std::ranges::any_of(caller_.state_->lists, [](const auto& listened) {
        const auto list = listened.lock();
        return list && list->delivering();
    });
}

void Instance::measure_time(bool on) {
    caller_.timed_ = on;
    if (!on) frames_.clear();
}

void Instance::end_frame() {
    constexpr std::size_t frames_in_mean = 60;
    const auto time = std::exchange(caller_.state_->time, {});
    if (!caller_.timed_) return;
    if (frames_.size() == frames_in_mean) frames_.pop_front();
    frames_.push_back(time);
}

void Instance::describe(Status& status) const {
    for (const auto time : frames_) status.time_per_frame += time / static_cast<double>(frames_.size());
    Caller::State& state = *caller_.state_;
    const std::scoped_lock lock{state.errors_mutex};
    status.error_count = state.error_count;
    status.last_error = state.last_error;
}

}  // namespace acdream::plugin
