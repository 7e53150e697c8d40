#include "monitor.hpp"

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

void CallMonitor::set_caller(const Caller* caller) {
    const std::scoped_lock lock{registry().mutex};
    caller_ = caller;
}

const char* CallMonitor::running() const {
    if (const char* step = step_) return step;
    return caller_ == nullptr ? nullptr : caller_->running_callback();
}

}  // namespace acdream::plugin
