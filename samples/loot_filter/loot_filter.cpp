// Sorts the items on the ground and in the open container by the player's rules, appraising where a rule
// needs it. It marks what is wanted, and takes it from corpses by itself, and from elsewhere when asked to.
#include "rule_editor.hpp"

#include <acdream/ext/chat.hpp>
#include <acdream/ext/events.hpp>
#include <acdream/ext/storage.hpp>

#include <set>
#include <sstream>

namespace loot {
namespace {

constexpr auto scope = sdk::Storage::Scope::character;
constexpr float reach = 30;  // Metres.
constexpr acdream_color take_color = 0x88DC78, mark_color = 0x80C0FF;
constexpr const char* default_rules = "take kind money\nmark value >= 1000\n";
constexpr const char* usage = "[rules | add RULE | remove N | list | take | open | auto on|off]";

struct Find {
    sdk::Object item;
    RuleAction action;
    std::size_t rule;
};

class LootFilter {
public:
    explicit LootFilter(sdk::Host& host)
        : host_{host}, state_{host}, spells_{host}, actions_{host}, chat_{host},
          storage_{host.optional<sdk::Storage>()} {
        const sdk::Events events{host};
        events.on_login([this](const sdk::LoginEvent&) { load(); }).keep();
        events.on_logout([this](const sdk::LoginEvent&) { finds_.clear(), logged_in_ = false; }).keep();
        events.on_tick([this](const sdk::Tick& tick) { update(tick.time); }).keep();
        events.on_change(ACDREAM_PART_OPEN_CONTAINER, [this] { tried_.clear(); }).keep();
        events
            .on_object(ACDREAM_OBJECT_REMOVED,
                       [this](sdk::ObjectId id) { appraised_.erase(id), opened_.erase(id); })
            .keep();
        chat_.add_command("loot", usage, [this](const std::string& words) { run_command(words); }).keep();

        if (const auto overlay = host.optional<sdk::Overlay>()) {
            window_ =
                overlay->window("Loot", [this](sdk::Ui ui) { draw(ui); }, {400, 400, ACDREAM_WINDOW_HIDDEN});
            overlay->layer([this](sdk::Ui ui) { mark(ui); }).keep();
            overlay->hotkey("Ctrl+Shift+L", "the loot window", [this] { window_.toggle(); }).keep();
            overlay->hotkey("Ctrl+Shift+O", "loot the nearest corpse or chest", [this] { open(); }).keep();
        }
    }

private:
    void load() {
        logged_in_ = true;
        asked_ = false;
        rules_.clear();
        automatic_ = !storage_ || storage_->read(scope, "auto") != "off";
        std::istringstream lines{
            (storage_ ? storage_->read(scope, "rules") : std::nullopt).value_or(default_rules)};
        for (std::string line; std::getline(lines, line);)
            host_.guard([&] { rules_.push_back(Rule::parse(line)); });
    }

    void save() const {
        if (!storage_) return;
        std::string lines;
        for (const Rule& rule : rules_) lines += rule.text() + '\n';
        storage_->write(scope, "rules", lines);
        storage_->write(scope, "auto", automatic_ ? "on" : "off");
    }

    [[nodiscard]] std::vector<sdk::Object> candidates(sdk::ObjectId container) const {
        std::vector<sdk::Object> items;
        if (container != 0) {
            items = state_.items(container);
            for (const sdk::Object& pack : state_.packs(container)) {
                for (const sdk::Object& item : state_.items(pack.id)) items.push_back(item);
            }
        }
        for (const sdk::Object& object : state_.objects()) {
            if (in_reach(object) && !object.has(ACDREAM_FLAG_STUCK) && !object.is(ACDREAM_TYPE_CREATURE))
                items.push_back(object);
        }
        return items;
    }

    static bool in_reach(const sdk::Object& object) {
        return object.distance >= 0 && object.distance <= reach && !object.hidden;
    }

    /// Fills `finds_`, and gives an item that has to be appraised before a rule can decide, or 0.
    sdk::ObjectId evaluate(sdk::ObjectId container) {
        sdk::ObjectId to_appraise = 0;
        finds_.clear();
        for (const sdk::Object& item : candidates(container)) {
            for (std::size_t index = 0; index < rules_.size(); ++index) {
                const std::optional<bool> fits = rules_[index].matches(item, state_, spells_);
                if (!fits && appraised_.count(item.id) == 0) {
                    to_appraise = item.id;
                    break;
                }
                // What could not be appraised meets no rule that needs it.
                if (!fits.value_or(false)) continue;
                if (rules_[index].action != RuleAction::skip)
                    finds_.push_back({item, rules_[index].action, index});
                break;
            }
        }
        return to_appraise;
    }

    /// Takes one step: appraises an item, or else picks one up.
    void update(double now) {
        constexpr double pause = 0.2;
        const sdk::Session session = state_.session();
        if (!logged_in_ || waiting_ || std::abs(now - looked_at_) < pause) return;
        looked_at_ = now;
        const sdk::ObjectId to_appraise = evaluate(session.open_container);
        if (session.replaying) return;
        if (to_appraise != 0)
            return await(actions_.appraise(to_appraise),
                         [this, to_appraise](const sdk::Outcome&) { appraised_.insert(to_appraise); });
        if (session.steering) asked_ = false;
        if (session.busy || session.steering) return;

        const auto container = state_.object(session.open_container);
        if (!asked_ && !(automatic_ && container && container->has(ACDREAM_FLAG_CORPSE))) return;
        for (const Find& find : finds_) {
            const bool loose = find.item.position.cell != 0;
            if (find.action == RuleAction::take && loose != container.has_value() &&
                tried_.count(find.item.id) == 0)
                return take(find.item);
        }
        // The server describes a container's items after it has opened it.
        if (!container ||
            state_.items(container->id).size() == state_.list(ACDREAM_LIST_ITEMS, container->id).size())
            asked_ = false;
    }

    template <class Then>
    void await(const sdk::Action& action, const Then& then) {
        waiting_ = action.id() != 0;
        action.then([this, then](const sdk::Outcome& outcome) {
            waiting_ = false;
            then(outcome);
        });
    }

    void take(const sdk::Object& item) {
        await(actions_.pick_up(item.id), [this, item](const sdk::Outcome& outcome) {
            if (outcome.result == ACDREAM_RESULT_BUSY) return;
            tried_.insert(item.id);
            say(outcome ? "took " + item.name : "left " + item.name + ". " + outcome.failure);
        });
    }

    void take_all() {
        tried_.clear();
        asked_ = true;
    }

    /// Opens the nearest corpse or chest that this has not opened yet.
    void open() {
        if (waiting_) return say("busy; try again.");
        std::optional<sdk::Object> best;
        for (const sdk::Object& object : state_.objects()) {
            if (in_reach(object) && object.is(ACDREAM_TYPE_CONTAINER) && object.has(ACDREAM_FLAG_STUCK) &&
                opened_.count(object.id) == 0 && (!best || object.distance < best->distance))
                best = object;
        }
        if (!best) return opened_.clear(), say("nothing more to open here.");
        opened_.insert(best->id);
        if (best->id == state_.session().open_container) return take_all();
        await(actions_.use(best->id),
              [this](const sdk::Outcome& outcome) { outcome ? take_all() : say(outcome.failure); });
    }

    void run_command(const std::string& words) {
        const std::string verb = normalized(words.substr(0, words.find(' ')));
        const std::string rest = normalized(words.substr(verb.size()));
        if (!logged_in_) return;
        if (verb.empty() && window_) return window_.toggle();
        if (verb.empty() || verb == "rules") return list_rules();
        if (verb == "list") return list_finds();
        if (verb == "take") return take_all();
        if (verb == "open") return open();
        try {
            change(verb, rest);
            save();
        } catch (const std::invalid_argument& error) {
            say(error.what());
        }
    }

    void change(const std::string& verb, const std::string& rest) {
        if (verb == "add") {
            rules_.push_back(Rule::parse(rest));
            return say("added " + rules_.back().text());
        }
        if (verb == "auto" && (rest == "on" || rest == "off")) {
            automatic_ = rest == "on";
            return say("looting corpses is " + rest);
        }
        if (verb != "remove") throw std::invalid_argument{std::string{"/loot "} + usage};
        for (auto rule = rules_.begin(); rule != rules_.end(); ++rule) {
            if (rest != std::to_string(rule - rules_.begin() + 1)) continue;
            say("removed " + rule->text());
            rules_.erase(rule);
            return;
        }
        throw std::invalid_argument{"there is no rule \"" + rest + "\"; /loot rules gives their numbers"};
    }

    void list_rules() const {
        for (std::size_t index = 0; index < rules_.size(); ++index)
            say(std::to_string(index + 1) + ". " + rules_[index].text());
        say("add one like this: /loot add take sword, kind weapon, damage >= 15");
    }

    void list_finds() const {
        if (finds_.empty()) say("nothing here is wanted.");
        for (const Find& find : finds_) say(action_names[std::size_t(find.action)] + (" " + find.item.name));
    }

    void say(const std::string& text) const { chat_.print("Loot: " + text); }

    static acdream_color color_of(const Find& find) {
        return find.action == RuleAction::take ? take_color : mark_color;
    }

    void mark(sdk::Ui ui) const {
        std::map<sdk::ObjectId, int> inside;
        for (const Find& find : finds_) {
            if (find.item.container != 0) ++inside[find.item.container];
            ui.mark_object(find.item.id, find.item.name, color_of(find));
        }
        for (const auto& [container, count] : inside)
            ui.mark_object(container, std::to_string(count) + " wanted", take_color);
    }

    void draw(sdk::Ui ui) {
        if (!logged_in_) return ui.note("Each character has rules of its own.");
        ui.tabs([&] {
            ui.next_key("finds").tab("Finds (" + std::to_string(finds_.size()) + ")",
                                     [&] { draw_finds(ui); });
            ui.tab("Rules", [&] {
                if (edit_rules(ui, rules_, chosen_)) save();
            });
        });
    }

    void draw_finds(sdk::Ui ui) {
        if (ui.button("Take")) take_all();
        ui.tooltip("All in green: from the open container, or else from the ground");
        if (ui.same_line().button("Open nearest")) open();
        if (ui.same_line().check_box("Loot corpses unasked", automatic_)) save();
        const auto row = [&](std::size_t index) {
            const Find& find = finds_[index];
            ui.icon(ACDREAM_ICON_OBJECT, find.item.id, 24);
            ui.next_cell().text(find.item.name, color_of(find));
            if (find.rule < rules_.size()) ui.tooltip(rules_[find.rule].text());
            ui.next_cell().text(std::to_string(find.item.value));
            if (ui.next_cell().button("Pick up") && !waiting_) take(find.item);
        };
        ui.table({{"", 24}, {"Item"}, {"Value", 60}, {"", 70}}, finds_.size(), row, -1);
    }

    sdk::Host& host_;
    sdk::State state_;
    sdk::Spells spells_;
    sdk::Actions actions_;
    sdk::Chat chat_;
    std::optional<sdk::Storage> storage_;
    sdk::Window window_;

    std::vector<Rule> rules_;
    std::size_t chosen_ = 0;
    bool automatic_ = true;

    std::vector<Find> finds_;
    std::set<sdk::ObjectId> appraised_, tried_, opened_;
    bool logged_in_ = false;
    bool asked_ = false;    // To take what is wanted, wherever it is.
    bool waiting_ = false;  // For an action to end.
    double looked_at_ = 0;
};

}  // namespace
}  // namespace loot

ACDREAM_PLUGIN(loot::LootFilter)
