#pragma once

#include <acdream/plugin-abi/caller.hpp>

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace acdream::plugin {

/// The part of `Listeners` that does not depend on its types. Plugins' subscriptions share it.
class ListenerList : public std::enable_shared_from_this<ListenerList> {
public:
    struct Entry {
        virtual ~Entry() = default;
        Caller* caller = nullptr;  ///< Null once cancelled.
        acdream_subscription subscription = 0;
    };

    [[nodiscard]] bool delivering() const { return delivering_; }

private:
    template <class Callback, class Data>
    friend class Listeners;

    /// While one lives, cancelled entries stay where they are.
    struct Delivery {
        ListenerList& list;
        const bool nested = std::exchange(list.delivering_, true);
        ~Delivery() {
            if (nested) [[unlikely]]
                return;
            list.delivering_ = false;
            if (list.cancelled_ != 0) [[unlikely]]
                list.sweep();
        }
    };

    acdream_subscription add(Caller& caller, std::unique_ptr<Entry> entry);
    void cancel_all();
    void sweep();

    std::vector<std::unique_ptr<Entry>> entries_;
    std::size_t cancelled_ = 0;
    bool delivering_ = false;
};

/// One plugin's call-back, with the `data` that the extension keeps beside it.
template <class Callback, class Data = std::monostate>
class Listener final : public ListenerList::Entry {
public:
    Listener(Callback callback, void* user, Data kept)
        : data{std::move(kept)}, callback_{callback}, user_{user} {}

    /// Calls it, with `user` first, on the plugin's time. If it has been cancelled, gives zero instead.
    template <class... Args>
    auto operator()(Args... args) const -> std::invoke_result_t<Callback, void*, Args...> {
        if (caller == nullptr) [[unlikely]]
            return std::invoke_result_t<Callback, void*, Args...>();
        if (!caller->timed_) [[likely]]
            return callback_(user_, args...);
        const Caller::Stopwatch stopwatch{*caller};
        return callback_(user_, args...);
    }
    /// As if the plugin had: for a call-back that is called only once.
    void cancel() const {
        if (caller != nullptr) caller->cancel(subscription);
    }

    Data data;

private:
    Callback callback_;
    void* user_;
};

/// Plugins' call-backs of the C type `Callback`, which takes `void* user` first, in the order of their
/// adding. A call-back may add, cancel and deliver: one added meanwhile waits for the next delivery, and one
/// cancelled is not called. A plugin's are dropped when it stops, and it is never unloaded during a delivery.
/// It may be destroyed before or after the host, but not by one of its call-backs.
template <class Callback, class Data = std::monostate>
class Listeners {
public:
    using Item = Listener<Callback, Data>;

    Listeners() = default;
    ~Listeners() { list_->cancel_all(); }
    Listeners(const Listeners&) = delete;
    Listeners& operator=(const Listeners&) = delete;

    /// Gives 0 if `callback` is null or `Caller::own` refuses.
    [[nodiscard]] acdream_subscription add(const acdream_host* host, Callback callback, void* user,
                                           Data data = {}) {
        if (callback == nullptr) return 0;
        return list_->add(Caller::of(host), std::make_unique<Item>(callback, user, std::move(data)));
    }

    [[nodiscard]] std::size_t size() const { return list_->entries_.size() - list_->cancelled_; }
    [[nodiscard]] bool empty() const { return size() == 0; }

    /// Calls every one.
    template <class... Args>
    void call(Args... args) {
        for_each([&](const Item& listener) { listener(args...); });
    }

    /// Hands each `Item&` to `visit`, which may call it. If `visit` returns a bool, false ends the delivery.
    template <class Visit>
    void for_each(Visit&& visit) {
        ListenerList& list = *list_;
        const ListenerList::Delivery delivery{list};
        // NOLINTNEXTLINE(modernize-loop-convert): a call-back that adds another may move the entries.
        for (std::size_t index = 0, count = list.entries_.size(); index != count; ++index) {
            auto& listener = static_cast<Item&>(*list.entries_[index]);
            if (listener.caller == nullptr) [[unlikely]]
                continue;
            if constexpr (std::is_void_v<std::invoke_result_t<Visit&, Item&>>)
                visit(listener);
            else if (!visit(listener))
                return;
        }
    }

private:
    std::shared_ptr<ListenerList> list_ = std::make_shared<ListenerList>();
};

}  // namespace acdream::plugin
