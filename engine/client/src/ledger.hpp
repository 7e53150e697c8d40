#pragma once

#include <acdream/client/events.hpp>
#include <acdream/net/link.hpp>
#include <acdream/net/message.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace acdream::client {

struct State;
namespace detail {
struct Game;
}

/// The kind of answer that ends an action.
enum class Awaits : std::uint8_t {
    character,
    deletion,
    entry,
    use,
    item,
    appraisal,
    attack,
    errand,
    raising,
    verdict,
    outlay,  ///< A verdict on something that uses up items.
    goal,    ///< A change of the state.
    stance,
    log_off,
    chess,
};

/// Why an action failed; empty if it worked; nothing if that cannot be told yet.
using Verdict = std::optional<std::string>;
using Judge = std::function<Verdict(const State&)>;

/// One message of an action that takes several, and the object whose news answers it.
struct Step {
    ObjectId item{};
    net::Bytes message;
};

template <class Message>
[[nodiscard]] Step step(ObjectId answered_by, const Message& message) {
    return {answered_by, net::encode(message).value_or(net::Bytes{})};
}

struct Pending {
    ActionId id{};
    Awaits awaits{};
    std::uint32_t subject = 0;
    double deadline = 0;
    /// A complaint that came meanwhile: ACE often reports a failure, and then ends the action as if it
    /// worked.
    std::string failure;
    std::uint32_t code = 0;
    std::vector<Step> steps;  ///< Yet to be sent.
    net::Bytes request;       ///< The last step that was sent.
    int retries = 0;
    std::optional<double> retry_at;
    bool awaits_stance = false;  ///< Nothing of it has been sent yet.
    Judge judge;
    ActionResult result = ActionResult::failed;  ///< What a `failure` counts as.
    /// Called as the action ends, with whether it succeeded. It must not end or begin an action.
    std::function<void(bool)> on_end;
};

/// Whether the state shows that a request has had its effect.
using Goal = std::function<bool(const State&)>;

/// How long a request may take to reach its Goal.
enum class Latency : std::uint8_t {
    immediate,  ///< The server acts as it reads the request, so a ping's answer shows that it has.
    deferred,   ///< It takes a walk, an animation or another player's answer.
};

/// The actions that have not ended. Each ends once.
class Ledger {
public:
    explicit Ledger(detail::Game& game) : game_{game} {}

    ActionId begin(Awaits awaits, std::uint32_t subject = 0, std::vector<Step> steps = {});
    /// Begins with the first step.
    ActionId start(Awaits awaits, std::vector<Step> steps);
    /// The same, once the server has taken up the stance that was asked for. ACE puts that off until the last
    /// animation is over, and then cancels any attack or cast that has begun meanwhile.
    ActionId start_in_stance(Awaits awaits, Step request);
    /// For a request, just sent, that the server may answer with a line of chat or not at all. A ping follows
    /// it, and as the server takes them in order, the state tells how it went once the pong has come.
    ActionId await_verdict(Awaits awaits, Judge judge);
    void take_pong();

    /// Sends a game action that the server does not answer. It ends at once, as `sent`.
    template <class Message>
    ActionId send(const Message& message) {
        const auto refused = send_or_refuse(net::encode(message));
        return refused ? *refused : end_now(ActionResult::sent);
    }
    /// Sends a game action, which ends when `goal` holds. It fails a second after the server has reported an
    /// error or has shown that it read the request, because the server does not say what an error is about.
    template <class Message>
    ActionId request(const Message& message, Goal goal, Latency latency = Latency::immediate) {
        const auto refused = send_or_refuse(net::encode(message));
        return refused ? *refused : await_goal(std::move(goal), latency);
    }
    /// Sends a game action. Returns a refusal if the player is not in the world or it cannot be sent.
    [[nodiscard]] std::optional<ActionId> send_or_refuse(Result<net::Bytes> message);
    /// Ends an action that succeeded without waiting for the server.
    ActionId end_now(ActionResult result = ActionResult::done);
    ActionId refuse(std::string why, ActionResult result = ActionResult::refused);
    /// Refuses an argument that is out of range: "There is no such `what`."
    ActionId refuse_argument(std::string_view what);
    /// Refuses an action unless the server takes game actions.
    [[nodiscard]] std::optional<ActionId> refuse_unless_in_world();
    /// Refuses an action that needs the player to be in play, alive and, if `exclusive`, not busy.
    [[nodiscard]] std::optional<ActionId> refuse_unless_ready(bool exclusive = true);

    /// The oldest of a kind, or null. A subject of 0 matches any.
    [[nodiscard]] Pending* find(Awaits awaits, std::uint32_t subject = 0);
    /// Null if it has ended.
    [[nodiscard]] Pending* find(ActionId id);
    /// These do nothing if no such action is waiting, as when its answer is late.
    void end(Awaits awaits, std::uint32_t subject = 0);
    void fail(Awaits awaits, std::string why, std::uint32_t code = 0);
    /// Ends it as `cancelled`, with no chat line.
    void cancel(Awaits awaits, std::string why);
    /// Blames the use, cast or move of an item that is under way, for something that was already shown.
    void complain(const std::string& why, std::uint32_t code = 0);
    /// Gives it its whole time again.
    void prolong(Awaits awaits);
    /// Sends it. False if there is none.
    bool take_next_step(Awaits awaits);
    /// Sends the last step again in a moment, as the server stays busy for a while after it has answered.
    /// False if there is none, or it has been tried often enough.
    bool retry(Awaits awaits);

    /// Sends retries, and ends what is overdue.
    void update();
    void fail_all(const std::string& why, ActionResult result = ActionResult::failed);

    bool quiet = false;  ///< Refusals print no chat line.

private:
    ActionId await_goal(Goal goal, Latency latency);
    void close(Pending& action);
    void pass_verdicts();

    detail::Game& game_;
    std::vector<Pending> pending_;
    std::uint32_t last_id_ = 0;
};

}  // namespace acdream::client
