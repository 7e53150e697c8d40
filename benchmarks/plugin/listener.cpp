#include "events.h"

#include <acdream/plugin.hpp>

namespace {

/// Does the least that a listener can: it notes what it heard.
struct Listener {
    explicit Listener(acdream::sdk::Host& host) {
        const auto& events = host.require<bench_events>(BENCH_EVENTS, 1);
        events.on_plain(
            host.get(), [](void* self, std::uint32_t id) { static_cast<Listener*>(self)->heard = id; }, this);
        host.subscribe(events.on_wrapped, [this](std::uint32_t id) { heard = id; }).keep();
    }

    std::uint32_t heard = 0;
};

}  // namespace

ACDREAM_PLUGIN(Listener)
