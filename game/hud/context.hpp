#pragma once

#include "hud.hpp"
#include "theme.hpp"

#include <deque>

namespace acdream::hud {

using client::Client;
using client::Object;
using client::ObjectId;

/// The windows that can be closed.
enum class Pane : std::uint8_t {
    inventory,
    // One of these six is open at a time.
    sheet,
    spells,
    enchantments,
    map,
    journal,
    social,

    appraisal,
    container,
    vendor,
    trade,
    book,
    salvage,
    crystal,
    writing,
    confirmation,
    question,
    message,
    amount,
};

/// What the mouse carries.
struct Drag {
    enum class Kind : std::uint8_t { item, ware, shortcut, spell, bar_spell };
    Kind kind{};
    std::uint32_t id = 0;   ///< Of the object or the spell.
    std::size_t place = 0;  ///< Of a shortcut, or of the bar that a spell is on.
    Icon icon;
    bool splits = false;  ///< Shift is down, so ask how many.

    [[nodiscard]] ObjectId object() const { return ObjectId{id}; }
};

/// What the panels share.
class Context {
public:
    Context(Client& played, Icons& pictures);

    const Client& client;
    const client::State& state;
    Icons& icons;
    Requests requests;

    // An action may change the state that is being drawn, so all wait for `act`.

    template <class Action, class... Arguments>
    void later(Action action, Arguments... arguments) {
        waiting_.emplace_back([call = std::move(action), ... held = std::move(arguments)](Client& played) {
            std::invoke(call, played, held...);
        });
    }
    void act();

    // Windows.

    void open(Pane pane);
    /// As the player does it: the server is told where it needs to be.
    void close(Pane pane);
    [[nodiscard]] bool is_open(Pane pane) const;
    [[nodiscard]] std::optional<Pane> top() const;

    /// How far the player has moved and stretched a window, at 100%, and when it was last laid out.
    struct Adjustment {
        ImVec2 shift, growth;
        std::array<float, 5> laid_out{};
    };
    std::map<std::string, Adjustment> adjustments;

    // Dialogs of the client's own.

    struct Question {
        std::string text;
        std::function<void(Client&)> on_yes;
    };
    struct Amount {
        ObjectId stack{};
        int chosen = 1, most = 1;
        std::function<void(Client&, int)> on_chosen;
    };
    /// It stays open until the server has taken the text, so that none is lost.
    struct Writing {
        std::string title;
        std::string text;  ///< Padded with zeros, for ImGui to write in.
        std::size_t longest = 0;
        std::function<client::ActionId(Client&, std::string_view)> send;
        client::ActionId sent{};
        std::string failure;
    };
    Writing writing;
    void begin_writing(Writing what);
    Question question;
    Amount amount;
    std::deque<std::string> messages;
    void ask(std::string text, std::function<void(Client&)> on_yes);
    /// Calls `action` with `Client::all`, or with as many of the stack as the player then says.
    void with_amount(ObjectId stack, bool asks, std::function<void(Client&, int)> action);

    // Objects.

    ObjectId aiming{};  ///< The tool that waits for a target.
    ObjectId examined{};
    std::optional<Drag> pressed, drag;
    /// Also a vendor's ware.
    [[nodiscard]] const Object* find(ObjectId id) const;
    /// Null unless another player is selected.
    [[nodiscard]] const Object* selected_player() const;
    /// With its material, and the size of its stack.
    [[nodiscard]] std::string name_of(const Object& object) const;
    [[nodiscard]] std::string name_of(ObjectId id) const;
    [[nodiscard]] std::string_view skill_name(std::uint32_t skill) const;
    [[nodiscard]] const std::string& title_name(std::uint32_t title);
    void click(ObjectId object);
    void use(ObjectId object);
    void examine(ObjectId object);
    void split(ObjectId stack);
    /// Moves the dragged item onto `target`: into it, onto its stack, or else to `place` in `container`.
    void put(const Drag& item, ObjectId container, int place, const Object* target = nullptr);

    std::optional<std::string> typing;  ///< The chat line is to be begun with this.
    void begin_tell(std::string_view name);

    const std::shared_ptr<const dat::SkillTable> skills;
    const std::shared_ptr<const dat::ExperienceTable> experience;
    const std::shared_ptr<const dat::SpellComponentTable> components;

    /// Notes where the last ImGui item is, if places are being recorded.
    void mark(std::string_view name);
    std::optional<Places> places;
    std::string_view window;  ///< The name of the one being drawn.

private:
    /// Opens and closes the windows that come and go with the state.
    void follow_state();
    void set_open(Pane pane, bool wanted);

    Client& played_;
    std::vector<std::function<void(Client&)>> waiting_;
    std::vector<Pane> panes_;  ///< The top one last.
    ObjectId selection_{};     ///< At the last `follow_state`.
    std::map<std::uint32_t, std::string> title_names_;
};

}  // namespace acdream::hud
