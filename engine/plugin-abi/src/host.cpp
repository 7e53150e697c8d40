#include <acdream/plugin-abi/host.hpp>

#include "roster.hpp"
#include "storage.hpp"
#include "text.hpp"

#include <algorithm>
#include <utility>

namespace acdream::plugin {

class Host::State {
public:
    using Clock = std::chrono::steady_clock;

    State(const std::filesystem::path& folder, const Logger& logger, Extensions extensions,
          const HostOptions& options)
        : storage{options.storage_folder},
          roster{folder, logger, with_storage(std::move(extensions)), options.copies_folder},
          watch_interval_{options.watch_interval} {
        roster.settle();
    }

    void update(Clock::time_point now) {
        const auto in_delivery = [](const Slot* slot) { return slot->instance->in_delivery(); };
        if (updating_ || std::ranges::any_of(roster.running(), in_delivery)) return;
        for (const Slot* slot : roster.running()) slot->instance->end_frame();

        const bool due = watch_interval_ && (!last_look_ || now - *last_look_ >= *watch_interval_);
        if (due) last_look_ = now;
        const bool changed = due && roster.look_for_changes();
        if (!changed && requests_.empty()) return;
        updating_ = true;
        for (const auto& [id, request] : std::exchange(requests_, {})) apply(id, request);
        roster.settle();
        measure_time(timed_);
        updating_ = false;
    }

    void measure_time(bool on) {
        timed_ = on;
        for (const Slot* slot : roster.running()) slot->instance->measure_time(on);
    }

    enum class Request : std::uint8_t { enable, disable, reload };
    void ask(std::string_view id, Request request) { requests_.emplace_back(id, request); }

    Storage storage;
    Roster roster;

private:
    Extensions with_storage(Extensions extensions) {
        storage.add_to(extensions);
        return extensions;
    }

    void apply(std::string_view id, Request request) {
        Slot* slot = roster.find(id);
        if (slot == nullptr) return;
        if (request != Request::reload) slot->switched_off = request == Request::disable;
        if (request == Request::reload || (request == Request::enable && !slot->instance)) slot->stale = true;
    }

    std::optional<std::chrono::milliseconds> watch_interval_;
    std::optional<Clock::time_point> last_look_;
    std::vector<std::pair<std::string, Request>> requests_;
    bool updating_ = false;
    bool timed_ = false;
};

Host::Host(const std::filesystem::path& folder, const Logger& logger, Extensions extensions,
           const HostOptions& options)
    : state_{std::make_unique<State>(folder, logger, std::move(extensions), options)} {}

Host::~Host() = default;
Host::Host(Host&& other) noexcept = default;
Host& Host::operator=(Host&& other) noexcept = default;

void Host::update(std::chrono::steady_clock::time_point now) {
    state_->update(now);
}

void Host::enable(std::string_view id) {
    state_->ask(id, State::Request::enable);
}

void Host::disable(std::string_view id) {
    state_->ask(id, State::Request::disable);
}

void Host::reload(std::string_view id) {
    state_->ask(id, State::Request::reload);
}

void Host::set_character(std::string_view server, std::string_view character) {
    state_->storage.server = folded(server);
    state_->storage.character = folded(character);
}

void Host::measure_time(bool on) {
    state_->measure_time(on);
}

std::vector<Status> Host::plugins() const {
    std::vector<Status> statuses;
    for (const auto& [folder, slot] : state_->roster.slots()) {
        if (slot.manifest.id.empty() && slot.error.empty()) continue;  // Just found, and not yet read.
        Status& status = statuses.emplace_back(folder, slot.manifest.id, slot.manifest.display_name,
                                               slot.manifest.version, slot.error);
        status.starts = slot.starts;
        if (slot.instance) {
            status.state = PluginState::running;
            slot.instance->describe(status);
        } else if (slot.switched_off) {
            status.state = PluginState::disabled;
            status.error.clear();
        }
    }
    return statuses;
}

}  // namespace acdream::plugin
