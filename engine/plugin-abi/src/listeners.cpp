#include <acdream/plugin-abi/detail/listeners.hpp>

#include "caller_state.hpp"

#include <algorithm>

namespace acdream::plugin {

acdream_subscription ListenerList::add(Caller& caller, std::unique_ptr<Entry> entry) {
    const acdream_subscription subscription = caller.own([this, &added = *entry] {
        added.caller = nullptr;
        ++cancelled_;
        if (!delivering_) sweep();
    });
    if (subscription == 0) return 0;
    entry->caller = &caller;
    entry->subscription = subscription;
    entries_.push_back(std::move(entry));

    auto& lists = caller.state_->lists;
    std::erase_if(lists, [this](const auto& list) { return list.expired() || list.lock().get() == this; });
    lists.push_back(weak_from_this());
    return subscription;
}

void ListenerList::cancel_all() {
    const Delivery delivery{*this};
    for (const auto& entry : entries_) {
        if (entry->caller != nullptr) entry->caller->cancel(entry->subscription);
    }
}

void ListenerList::sweep() {
    // An entry's data is destroyed only once the list is in order again, as its destructor may use the list.
    std::vector<std::unique_ptr<Entry>> gone;
    auto entry = entries_.end();
    while (gone.size() != cancelled_) {
        if ((*--entry)->caller == nullptr) gone.push_back(std::move(*entry));
    }
    entries_.erase(std::remove(entry, entries_.end(), nullptr), entries_.end());
    cancelled_ = 0;
}

}  // namespace acdream::plugin
