#include "monitor.hpp"

#include <acdream/base/detail/utf8_path.hpp>

#include <utility>

namespace acdream::plugin {

CallMonitor::Registry& CallMonitor::registry() {
    static Registry& all = *new Registry;  // Never destroyed: a host may itself be a static.
    return all;
}

CallMonitor::CallMonitor(Plugin described) : plugin{std::move(described)} {
    const std::scoped_lock lock{registry().mutex};
    registry().monitors.push_back(this);
}

CallMonitor::~CallMonitor() {
    const std::scoped_lock lock{registry().mutex};
    std::erase(registry().monitors, this);
}

void CallMonitor::remember_addresses() const {
    UnloadedPlugin record{plugin, os::addresses_of(detail::path_from_utf8(plugin.copy))};
    const std::scoped_lock lock{registry().mutex};
    std::erase_if(registry().unloaded, [&](const UnloadedPlugin& old) { return old.plugin.id == plugin.id; });
    registry().unloaded.push_front(std::move(record));
}

void CallMonitor::set_caller(const Caller* caller) {
    const std::scoped_lock lock{registry().mutex};
    caller_ = caller;
}

const char* CallMonitor::running() const {
    if (const char* step = step_) return step;
    return caller_ == nullptr ? nullptr : caller_->running_callback();
}

}  // namespace acdream::plugin
