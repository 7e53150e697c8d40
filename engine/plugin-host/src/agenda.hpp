#pragma once

#include "values.hpp"

#include <acdream/client/client.hpp>
#include <acdream/ext/actions.h>

#include <list>

namespace acdream::plugin {

struct Bridge;

/// What an action needs before it is tried. Each of the last two includes `world`.
enum class Needs : std::uint8_t { nothing, connection, world, hands, legs };

/// What came of trying an action: how it ended, or what will say so.
struct Plan {
    using Goal = std::function<bool(const client::State&)>;

    /// Done, or sent if a message went out.
    Plan() = default;
    /// The client will say.
    Plan(client::ActionId id) : awaited{id} {}

    [[nodiscard]] static Plan failed(std::string why, acdream_result result = ACDREAM_RESULT_FAILED);
    [[nodiscard]] static Plan in_replay();
    /// Whatever it sent besides.
    [[nodiscard]] static Plan done();
    /// It has failed unless a message went out.
    [[nodiscard]] static Plan sent();
    /// Done when the state shows it. It fails if the server complains or takes longer than this, in seconds.
    [[nodiscard]] static Plan until(Goal goal, double patience = 10);

    std::optional<acdream_result> result;
    std::string failure;
    std::uint32_t code = 0;
    client::ActionId awaited{};
    Goal goal;
    double patience = 0;
    bool leaves_world = false;
    bool walks = false;
    std::optional<physics::MotionInput> keys;  ///< Held for `patience`.
};

[[nodiscard]] inline Plan not_there() {
    return Plan::failed("That is no longer there.");
}

/// Plugins' actions, from being asked for to being reported.
class Agenda {
public:
    using Work = std::function<Plan(client::Client&)>;
    using Callback = void (*)(void*, const acdream_outcome*);

    explicit Agenda(Bridge& bridge) : bridge_{bridge} {}

    [[nodiscard]] acdream_action add(Caller& caller, Needs needs, Work work);
    /// An `action` of 0 is each of the plugin's.
    [[nodiscard]] acdream_subscription listen(HostPointer host, acdream_action action, Callback callback,
                                              void* user);
    void forget(const Caller& caller);
    [[nodiscard]] bool needs_hands() const;

    // The steps of an update, in order.
    void note(const client::event::ActionEnded& end);
    void note_complaint(const std::string& line);
    void report();
    void run();

    /// The keys that count, given those that the player holds.
    [[nodiscard]] physics::MotionInput merge_keys(const physics::MotionInput& keys);
    [[nodiscard]] bool player_steers() const { return player_steers_; }
    /// Fails whatever holds keys and, with `walk`, whatever walks.
    void interrupt(bool walk);

private:
    struct Entry {
        acdream_action id = 0;
        Caller* caller = nullptr;
        Needs needs{};
        Work work;  ///< Until it has been tried.
        Plan plan;
        double deadline = 0;
    };

    [[nodiscard]] std::optional<Plan> objection(Needs needs) const;
    [[nodiscard]] Plan attempt(Needs needs, const Work& work);
    void judge(Entry& entry) const;
    void press_keys();

    Bridge& bridge_;
    std::list<Entry> entries_;
    acdream_action last_id_ = 0;
    Listeners<Callback, acdream_action> listeners_;
    physics::MotionInput keys_;
    bool player_steers_ = false;
    bool player_has_steered_ = false;  ///< Since the last update.
};

/// Queues an action. Gives 0 for a null host.
[[nodiscard]] acdream_action begin_action(HostPointer host, Needs needs, Agenda::Work work);
/// An action that fails for a bad argument, which is logged.
[[nodiscard]] acdream_action refuse_action(HostPointer host, const char* why);

}  // namespace acdream::plugin
