#include <acdream/plugin-abi/detail/listeners.hpp>

#include "caller_impl.hpp"
#include "monitor.hpp"

#include <algorithm>
#include <mutex>

namespace acdream::plugin {

acdream_subscription ListenerList::add(Caller& caller, std::unique_ptr<Entry> entry) {
    const acdream_subscription subscription = caller.own([this, &added = *entry] {
        added.caller = nullptr;
        ++cancelled_;
        if (!dispatching()) remove_cancelled();
    });
    if (subscription == 0) return 0;
    entry->caller = &caller;
    entry->subscription = subscription;
    entries_.push_back(std::move(entry));

    auto& lists = caller.impl_->lists;
    const auto self = shared_from_this();
    if (std::ranges::find(lists, self) != lists.end()) return subscription;
    const std::scoped_lock lock{CallMonitor::registry().mutex};
    std::erase_if(lists, [](const auto& list) { return list.use_count() == 1; });
    lists.push_back(self);
    return subscription;
}

void ListenerList::cancel_all() {
    const Dispatch dispatch{*this};
    for (const auto& entry : entries_) {
        if (entry->caller == nullptr) continue;
        dispatch.visit(entry->caller);
        entry->caller->cancel(entry->subscription);
    }
}

void ListenerList::remove_cancelled() {
    // An entry's data is destroyed only once the list is in order again, as its destructor may use the list.
    std::vector<std::unique_ptr<Entry>> removed;
    auto entry = entries_.end();
    while (removed.size() != cancelled_) {
        if ((*--entry)->caller == nullptr) removed.push_back(std::move(*entry));
    }
    entries_.erase(std::remove(entry, entries_.end(), nullptr), entries_.end());
    cancelled_ = 0;
}

}  // namespace acdream::plugin
