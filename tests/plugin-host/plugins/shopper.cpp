// On logging in, gets money from the guide, buys a sword and wields it. On logging out, stores its price.
#include <acdream/ext/chat.hpp>
#include <acdream/ext/events.hpp>
#include <acdream/ext/state.hpp>
#include <acdream/ext/storage.hpp>

namespace {

using namespace acdream::sdk;

class Shopper {
public:
    explicit Shopper(Host& host) : state_{host}, events_{host}, actions_{host}, chat_{host}, storage_{host} {
        events_.on_login([this](const LoginEvent&) { waiting_ = true; }).keep();
        events_
            .on_tick([this](const Tick&) {
                if (waiting_ && named("Maren the Guide") != 0 && std::exchange(waiting_, false))
                    next(actions_.use(named("Maren the Guide")), &Shopper::visit_trader);
            })
            .keep();
        events_
            .on_logout([this](const LoginEvent& event) {
                storage_.write(Storage::Scope::character, "paid",
                               event.name + " paid " + std::to_string(price_));
            })
            .keep();
    }

private:
    void next(Action action, void (Shopper::*step)()) {
        action.then([this, step](const Outcome& outcome) {
            outcome ? (this->*step)() : void(chat_.print("Failed: " + outcome.failure));
        });
    }
    [[nodiscard]] ObjectId named(const std::string& name) const {
        for (const Object& object : state_.objects())
            if (object.name == name) return object.id;
        return 0;
    }

    void visit_trader() {
        // His wares can come before or after the use has ended.
        shop_ = events_.on_tick([this](const Tick&) {
            if (!state_.vendor() || state_.busy()) return;
            shop_.cancel();
            buy();
        });
        actions_.use(named("Odo the Trader"));
    }
    void buy() {
        for (const Ware& ware : state_.wares()) {
            if (state_.object(ware.id)->name != "Short Sword") continue;
            price_ = state_.asking_price(ware.id).value();
            next(actions_.buy({{ware.id, 1}}), &Shopper::wield);
        }
    }
    void wield() { next(actions_.wield(named("Short Sword")), &Shopper::boast); }
    void boast() { chat_.print("Armed with a " + state_.object(named("Short Sword"))->name); }

    State state_;
    Events events_;
    Actions actions_;
    Chat chat_;
    Storage storage_;
    Subscription shop_;
    bool waiting_ = false;
    std::int64_t price_ = 0;
};

}  // namespace

ACDREAM_PLUGIN(Shopper)
