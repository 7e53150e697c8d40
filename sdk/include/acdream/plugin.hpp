/// @file
/// The plugin ABI for C++17 and later: RAII and lambdas, and no exception crosses the boundary.
/// Each extension has a wrapper of its own, <acdream/ext/NAME.hpp>. All but logging is for the main thread.
///
///     struct Greeter {
///         explicit Greeter(acdream::sdk::Host& host) { host.info("hello"); }
///     };
///     ACDREAM_PLUGIN(Greeter)
#pragma once

#include <acdream/plugin.h>

#include <cstdint>
#include <exception>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace acdream::sdk {

class Host;

/// Something registered with the host, until this is destroyed. It must not outlive its `Host`.
class [[nodiscard]] Subscription {
public:
    Subscription() = default;
    Subscription(Host& host, acdream_subscription id) noexcept : host_{&host}, id_{id} {}
    ~Subscription() { cancel(); }
    Subscription(Subscription&& other) noexcept : host_{other.host_}, id_{std::exchange(other.id_, 0)} {}
    Subscription& operator=(Subscription&& other) noexcept {
        Subscription taken{std::move(other)};
        std::swap(host_, taken.host_);
        std::swap(id_, taken.id_);
        return *this;
    }

    /// Whether it is active: false if the host refused it, and after `cancel` or `keep`.
    explicit operator bool() const noexcept { return id_ != 0; }
    [[nodiscard]] acdream_subscription id() const noexcept { return id_; }

    /// Ends the subscription. It is safe inside its own callback.
    void cancel() noexcept;
    /// Leaves the subscription active without this object, until the plugin stops.
    void keep() noexcept { id_ = 0; }

private:
    Host* host_ = nullptr;
    acdream_subscription id_ = 0;
};

/// A zeroed C struct with its `struct_size` set.
template <class Struct>
[[nodiscard]] Struct sized() noexcept {
    Struct value{};
    value.struct_size = sizeof value;
    return value;
}

/// The host of one instance of a plugin. It outlives the plugin's object, and holds its lambdas.
class Host {
public:
    explicit Host(const acdream_host* host) noexcept : host_{host} {}
    ~Host() { cancel_all(); }
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// The C host, which is the first argument of every C function.
    [[nodiscard]] const acdream_host* get() const noexcept { return host_; }
    /// The plugin's folder, which holds plugin.json.
    [[nodiscard]] const char* folder() const noexcept { return host_->plugin_folder; }

    /// Logs a line at the debug level. Any thread may log, at any level.
    void debug(const std::string& line) const noexcept { host_->log(host_, ACDREAM_LOG_DEBUG, line.c_str()); }
    void info(const std::string& line) const noexcept { host_->log(host_, ACDREAM_LOG_INFO, line.c_str()); }
    void warning(const std::string& line) const noexcept {
        host_->log(host_, ACDREAM_LOG_WARNING, line.c_str());
    }
    void error(const std::string& line) const noexcept { host_->log(host_, ACDREAM_LOG_ERROR, line.c_str()); }

    /// Finds an extension's C table, or null if the host lacks it.
    template <class Table>
    [[nodiscard]] const Table* find(const char* name, std::uint32_t version) const noexcept {
        return static_cast<const Table*>(host_->get_extension(host_, name, version));
    }
    /// Finds an extension's C table, and throws if the host lacks it.
    template <class Table>
    [[nodiscard]] const Table& require(const char* name, std::uint32_t version) const {
        if (const auto* table = find<Table>(name, version)) return *table;
        throw std::runtime_error{"needs the extension " + std::string{name} + ", version " +
                                 std::to_string(version)};
    }
    /// Makes an extension's wrapper, or none if the host lacks it. `Wrapper{host}` throws instead.
    template <class Wrapper>
    [[nodiscard]] std::optional<Wrapper> optional() {
        if (find<void>(Wrapper::extension_name, Wrapper::extension_version) == nullptr) return std::nullopt;
        return std::optional<Wrapper>{std::in_place, *this};
    }

    /// Runs `function`. If it throws, logs that as an error and gives zero.
    template <class Function>
    auto guard(Function&& function) const noexcept -> decltype(function()) {
        try {
            return function();
        } catch (const std::exception& exception) {
            host_->log(host_, ACDREAM_LOG_ERROR, exception.what());
        } catch (...) {
            host_->log(host_, ACDREAM_LOG_ERROR, "an exception that is not a std::exception");
        }
        return decltype(function())();
    }

    /// Registers a lambda, for wrappers: calls `add(get(), args..., callback, user)`, with a callback that
    /// runs `function`, guarded, on the arguments after `user`. For example `host.subscribe(table.on_tick,
    /// std::move(function))`.
    template <class Function, class... Parameters, class... Args>
    Subscription subscribe(acdream_subscription (*add)(const acdream_host*, Parameters...), Function function,
                           Args... args) {
        return connect<false>(add, std::move(function), args...);
    }
    /// Registers a lambda as `subscribe` does, but ends and frees it with its first call.
    template <class Function, class... Parameters, class... Args>
    Subscription subscribe_once(acdream_subscription (*add)(const acdream_host*, Parameters...),
                                Function function, Args... args) {
        return connect<true>(add, std::move(function), args...);
    }

    /// Ends a subscription, and frees its lambda.
    void cancel(acdream_subscription id) noexcept {
        host_->cancel(host_, id);
        closures_.extract(id);  // Unlike `erase`, frees it with the map in order: it may hold subscriptions.
    }
    /// Ends all that was subscribed through this, and frees the lambdas.
    void cancel_all() noexcept {
        while (!closures_.empty()) cancel(closures_.rbegin()->first);
    }

private:
    /// A closure's reference count, shared by the host and each running call. A shared_ptr's would cost more
    /// than the call.
    struct RefCounted {
        virtual ~RefCounted() = default;
        unsigned references = 0;
    };
    struct Release {
        void operator()(RefCounted* counted) const noexcept {
            if (--counted->references == 0) delete counted;
        }
    };
    using Ref = std::unique_ptr<RefCounted, Release>;
    static Ref add_ref(RefCounted* counted) noexcept {
        ++counted->references;
        return Ref{counted};
    }

    template <class Function, bool Once>
    struct Closure final : RefCounted {
        Closure(Host& owner, Function&& kept) : host{owner}, function{std::move(kept)} {}

        /// Its address converts to any C callback's type.
        template <class Result, class... Args>
        static Result call(void* user, Args... args) noexcept {
            auto* self = static_cast<Closure*>(user);
            const Ref running = add_ref(self);
            if constexpr (Once) {
                self->called = true;
                self->host.cancel(self->id);
            }
            return self->host.guard([&] { return static_cast<Result>(self->function(args...)); });
        }

        Host& host;
        Function function;
        acdream_subscription id = 0;
        bool called = false;
    };

    template <bool Once, class Add, class Function, class... Args>
    Subscription connect(Add add, Function function, Args... args) {
        auto* closure = new Closure<Function, Once>{*this, std::move(function)};
        Ref counted = add_ref(closure);
        closure->id = add(host_, args..., &Closure<Function, Once>::call, closure);
        Subscription subscription{*this, closure->id};
        if (closure->called) subscription.cancel();
        if (subscription) closures_.emplace(subscription.id(), std::move(counted));
        return subscription;
    }

    const acdream_host* host_;
    std::map<acdream_subscription, Ref> closures_;
};

inline void Subscription::cancel() noexcept {
    if (id_ != 0) host_->cancel(std::exchange(id_, 0));
}

/// The base of an extension's wrapper, which names what it needs:
///
///     class Clock : public Extension<acdream_ext_clock> {
///     public:
///         static constexpr const char* extension_name = ACDREAM_EXT_CLOCK;
///         static constexpr std::uint32_t extension_version = ACDREAM_EXT_CLOCK_VERSION;
///         explicit Clock(Host& host) : Extension{host, extension_name, extension_version} {}
///         double now() const { return call(table().now); }
///     };
template <class Table>
class Extension {
public:
    [[nodiscard]] Host& host() const noexcept { return *host_; }
    [[nodiscard]] const Table& table() const noexcept { return *table_; }

protected:
    /// Finds the table, and throws if the host lacks it.
    Extension(Host& owner, const char* name, std::uint32_t version)
        : host_{&owner}, table_{&owner.require<Table>(name, version)} {}

    template <class Function, class... Args>
    auto call(Function function, Args... args) const {
        return function(host_->get(), args...);
    }

private:
    Host* host_;
    const Table* table_;
};

namespace detail {

template <class Plugin>
class Instance {
public:
    static const acdream_plugin* make(const acdream_host* host) noexcept {
        const auto* self = new (std::nothrow) Instance{host};
        return self == nullptr ? nullptr : &self->table_;
    }

private:
    explicit Instance(const acdream_host* host) noexcept : host_{host} {
        table_.instance = this;
        table_.enable = [](void* self) { return static_cast<Instance*>(self)->enable(); };
        table_.disable = [](void* self) { static_cast<Instance*>(self)->disable(); };
        table_.destroy = [](void* self) { delete static_cast<Instance*>(self); };
    }

    bool enable() noexcept {
        plugin_ = host_.guard([&] { return new Plugin(host_); });
        if (plugin_ == nullptr) host_.cancel_all();
        return plugin_ != nullptr;
    }
    void disable() noexcept {
        host_.guard([&] { delete std::exchange(plugin_, nullptr); });
        host_.cancel_all();
    }

    acdream_plugin table_ = sized<acdream_plugin>();
    Host host_;
    Plugin* plugin_ = nullptr;  // Not a unique_ptr, which cannot pass on what a destructor throws.
};

}  // namespace detail
}  // namespace acdream::sdk

/// Makes `Class` the plugin of this library. It is constructed from a `Host&` when the plugin is enabled, and
/// destroyed when it is disabled. If the constructor throws, the plugin fails with that message.
#define ACDREAM_PLUGIN(Class)                                                                                \
    extern "C" ACDREAM_PLUGIN_EXPORT const acdream_plugin* acdream_plugin_entry(const acdream_host* host) {  \
        return ::acdream::sdk::detail::Instance<Class>::make(host);                                          \
    }
