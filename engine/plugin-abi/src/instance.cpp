#include "instance.hpp"

#include "caller_impl.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/plugin-abi/detail/listeners.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace acdream::plugin {

Instance::Instance(std::shared_ptr<Library> library, std::string id, const std::filesystem::path& folder,
                   Logger logger, Extensions extensions)
    : caller_{std::move(id), folder, std::move(logger), std::move(extensions)}, library_{std::move(library)} {
    library_->monitor().set_caller(&caller_);
}

Instance::~Instance() {
    CallMonitor& monitor = library_->monitor();
    if (enabled_ && plugin_.disable != nullptr)
        monitor.run("disable", [&] { plugin_.disable(plugin_.instance); });
    caller_.stop();
    if (plugin_.destroy != nullptr) monitor.run("destroy", [&] { plugin_.destroy(plugin_.instance); });
    monitor.set_caller(nullptr);
}

Result<> Instance::start() {
    const acdream_plugin* made = library_->make_instance(caller_.host());
    if (made == nullptr) return failed("acdream_plugin_entry returned no plugin");
    const std::size_t size = made->struct_size;
    if (size < offsetof(acdream_plugin, initialize) || size % alignof(acdream_plugin) != 0)
        return fail("struct_size is {}; set it to sizeof(acdream_plugin)", size);
    plugin_ = *copy_in(made);

    auto started = run_start_step("initialize", plugin_.initialize);
    if (started) started = run_start_step("enable", plugin_.enable);
    enabled_ = started.has_value();
    return started;
}

Result<> Instance::run_start_step(const char* name, bool (*step)(void*)) {
    if (step == nullptr || library_->monitor().run(name, [&] { return step(plugin_.instance); })) return {};
    return failed(fmt::format("{} failed", name));
}

std::unexpected<Error> Instance::failed(std::string_view step) const {
    Status status;
    describe(status);
    return fail("{}{}{}", step, status.last_error.empty() ? "" : ": ", status.last_error);
}

bool Instance::in_dispatch() const {
    return std::ranges::any_of(caller_.impl_->lists, &ListenerList::dispatching);
}

void Instance::measure_time(bool on) {
    caller_.timed_ = on;
    if (!on) frames_.clear();
}

void Instance::end_frame() {
    constexpr std::size_t frames_in_mean = 60;
    const auto time = std::exchange(caller_.impl_->time, {});
    if (!caller_.timed_) return;
    if (frames_.size() == frames_in_mean) frames_.pop_front();
    frames_.push_back(time);
}

void Instance::describe(Status& status) const {
    for (const auto time : frames_) status.time_per_frame += time / static_cast<double>(frames_.size());
    Caller::Impl& impl = *caller_.impl_;
    const std::scoped_lock lock{impl.errors_mutex};
    status.error_count = impl.error_count;
    status.last_error = impl.last_error;
}

}  // namespace acdream::plugin
