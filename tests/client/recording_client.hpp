#pragma once

#include <acdream/client/client.hpp>

#include <algorithm>

namespace acdream::test {

inline const world::Assets& demo_assets() {
    static const world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
    return assets;
}

/// A client that remembers its events.
class RecordingClient : public client::Client {
public:
    explicit RecordingClient(client::ClientOptions options = {})
        : Client{demo_assets(), std::move(options)} {}
    explicit RecordingClient(world::Assets assets) : Client{std::move(assets)} {}

    void step(net::Instant now) {
        for (const client::Event& event : update(now))
            if (!std::holds_alternative<client::event::HookFired>(event)) events.push_back(event);
    }

    template <class Kind>
    [[nodiscard]] std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const client::Event& event : events)
            if (const Kind* each = std::get_if<Kind>(&event)) found.push_back(*each);
        return found;
    }
    /// Its failure, "done", or "waiting".
    [[nodiscard]] std::string outcome(client::ActionId action) const {
        std::string found;
        for (const auto& end : all<client::event::ActionEnded>())
            if (end.action == action) found += end.failure.empty() ? "done" : end.failure;
        return found.empty() ? "waiting" : found;
    }
    /// Empty until it has ended.
    [[nodiscard]] std::optional<client::ActionResult> result(client::ActionId action) const {
        for (const auto& end : all<client::event::ActionEnded>())
            if (end.action == action) return end.result;
        return std::nullopt;
    }
    /// Every chat line, each ended by a line feed.
    [[nodiscard]] std::string chat() const {
        std::string lines;
        for (const auto& said : all<client::event::Chat>()) lines += said.line + '\n';
        return lines;
    }
    [[nodiscard]] const client::Object* named(std::string_view name) const {
        for (const auto& [id, object] : state().objects)
            if (object.name == name) return &object;
        return nullptr;
    }
    [[nodiscard]] const Position& position() const { return state().self()->position.value(); }

    std::vector<client::Event> events;
};

/// Says what is wrong with how objects refer to each other; empty if nothing is.
inline std::string find_inconsistency(const client::State& state) {
    using client::ObjectId;
    for (const auto& [id, object] : state.objects) {
        const std::string name = hex_id(static_cast<std::uint32_t>(id));
        if (object.id != id) return name + " has another id";
        if (object.body && !object.position) return name + " has a body but no position";
        if (object.position && object.parent != ObjectId::none)
            return name + " is both held and in the world";
        for (const auto* list : {&object.items, &object.packs})
            for (const ObjectId item : *list)
                if (state.find(item) != nullptr && state.find(item)->container != id)
                    return name + " lists something that is elsewhere";
        if (const client::Object* holder = state.find(object.container);
            holder != nullptr &&
            std::ranges::count(holder->items, id) + std::ranges::count(holder->packs, id) != 1)
            return name + " is not listed once by its container";
    }
    for (const ObjectId id : {state.selection, state.open_container})
        if (id != ObjectId::none && state.find(id) == nullptr) return "an unknown object is selected or open";
    return {};
}

}  // namespace acdream::test
