#pragma once

#include <acdream/client/creation.hpp>
#include <acdream/client/state.hpp>
#include <acdream/dat/combat.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/net/connection.hpp>
#include <acdream/physics/world.hpp>

#include <functional>
#include <span>
#include <string_view>

namespace acdream::client {

using dat::AttackHeight;

struct ClientOptions {
    /// After each `Stage::arriving`, wait for `place_loaded`, or 30 s: for an owner that has a scene to load.
    bool waits_for_loading = false;
    /// Sees each message, from its opcode on, and may change it. Returning false drops it. It must not call
    /// the client.
    std::function<bool(net::Bytes& message, bool from_server)> filter;
    /// Where the server's dat patches are kept: a folder for each server, which its clients may share. If it
    /// is empty, a server whose dats are newer ends the connection.
    std::filesystem::path patch_folder;
    /// With a `patch_folder`: land that the dats lack is asked for this many landblocks each way, up to 16.
    int cell_radius = 1;
};

/// One of the things that casting a spell uses.
struct ComponentNeed {
    std::uint32_t component = 0;  ///< A key of the SpellComponentTable.
    int needed = 0, owned = 0;
};

class Replay;
namespace detail {
struct Game;
struct Inside;
}  // namespace detail

/// One connection to a server: its state, and all that a player can do. It starts no thread and calls nobody
/// back; it is for one thread at a time. Many can share one Assets.
///
/// Each action returns an ActionId and ends in exactly one `event::ActionEnded`, in a later `update`, whether
/// it is refused at once, answered, never answered or cut off.
/// Text is UTF-8; an action whose text the server cannot take is refused.
class Client {
public:
    /// In characters. Longer chat is refused.
    static constexpr std::size_t max_chat = 255;
    static constexpr std::size_t max_inscription = 1000;
    /// As an amount: the whole stack.
    static constexpr int all = 0;

    explicit Client(world::Assets assets, ClientOptions options = {});
    Client(Client&&) noexcept;
    Client& operator=(Client&&) noexcept;
    /// Tells the server.
    ~Client();

    /// Exchanges messages and runs physics. Call it every frame, or at least five times a second. Returns
    /// what happened since the last call, which lasts until the next; acting meanwhile is safe.
    std::span<const Event> update(net::Instant now);
    [[nodiscard]] const State& state() const;
    /// With a `patch_folder`, they become others on connecting, and again once a patch is whole.
    [[nodiscard]] const world::Assets& assets() const;
    /// For casting rays: picking, and a camera. Do not tick it.
    [[nodiscard]] physics::World& physics();
    [[nodiscard]] net::Traffic traffic() const;

    // Logging in and out.

    /// Ends any earlier connection. With `character` (any letter case), enters the world as it; if the
    /// account has no such character, says so and stays at `Stage::choosing`.
    void connect(std::unique_ptr<net::Link> link, net::Credentials credentials,
                 std::string_view character = {});
    void disconnect();
    /// Changes those two options. The folder counts from the next `connect`.
    void set_patching(std::filesystem::path patch_folder, int cell_radius);
    ActionId create_character(const NewCharacter& character);
    ActionId delete_character(ObjectId character);
    ActionId restore_character(ObjectId character);
    ActionId enter_world(ObjectId character);
    void place_loaded();
    /// Logs the character off. It ends at the character list.
    ActionId log_off();
    /// Ends any connection, and has `update` play a capture until `disconnect`. Meanwhile actions are
    /// refused.
    void play(const Replay& replay);
    /// Acts on a message of a capture, in a client that is not connected. The player moves as it reported.
    void replay(net::ByteView message, bool from_server);
    /// Sends a message as it is. A game action is given its counter.
    ActionId send(net::ByteView message);

    // Moving.

    /// The keys that are held; the stance is ignored. Call it as often as you like. A change cancels a
    /// move-to, and a newly pressed key cancels an attack.
    void steer(const physics::MotionInput& keys);
    /// Sets the player's heading at once, in degrees clockwise from north.
    void face(float heading);
    /// Turns the player clockwise by so many degrees, as the mouse does. Call it each frame that the mouse
    /// moves: other players are sent a turning motion until it rests.
    void turn_by(float degrees);
    /// Walks or runs in a straight line, as by the keys.
    ActionId go_to(const physics::MoveTo& order);
    /// For when the jump key goes down, and up again. A `power` from 0 to 1 replaces what was charged.
    void charge_jump();
    ActionId jump(std::optional<float> power = {});
    /// Plays an emote's action, or takes up a posture such as `sitting` until the next step.
    ActionId gesture(world::Motion motion);

    // Things. One use, cast, purchase or move of an item is under way at a time: see `State::busy`.

    // While the server walks the player to an object, another use or pick-up replaces the first.

    /// Selects an object, and asks for a creature's health or an item's mana. `none` clears the selection.
    ActionId select(ObjectId object);
    ActionId appraise(ObjectId object);
    /// Keeps an object's appraisal current, as for an open panel: it is requested again when the object
    /// changes, and every 0.75 s for a creature during combat. `none` stops it.
    void watch_appraisal(ObjectId object);
    /// What a double click does: picks up what is loose, wields or removes what can be worn, and uses the
    /// rest.
    ActionId activate(ObjectId object);
    /// Uses an object. A PK or NPK altar first puts a question in `State::confirmations`.
    ActionId use(ObjectId object);
    /// Uses an item on a target. An empty mana stone, which destroys its target, first puts a question in
    /// `State::confirmations`.
    ActionId use_on(ObjectId tool, ObjectId target);
    /// Picks an item up, or takes it off: onto a stack that has room for it, else into the first pack with
    /// room.
    ActionId pick_up(ObjectId item);
    /// Less than `all` splits a stack.
    ActionId move_item(ObjectId item, ObjectId container, int place = 0, int amount = all);
    /// What dropping an item on a pack does: it joins a stack there that has room for it, else takes
    /// `place`. If that pack of the player's is full, it goes to the first with room.
    ActionId put_in_pack(ObjectId item, ObjectId pack, int place = 0, int amount = all);
    /// What dropping an item on an object in the world does: picks it up, offers it in a trade, gives it,
    /// puts it in the open container, or with `none` drops it.
    ActionId drop_on(ObjectId item, ObjectId target, int amount = all);
    ActionId drop(ObjectId item, int amount = all);
    ActionId give(ObjectId item, ObjectId receiver, int amount = all);
    /// Wields an item: with no `slots`, where it fits best, or in the hand that its tether names. What is in
    /// the way is first put in a pack.
    ActionId wield(ObjectId item, std::uint32_t slots = 0, int amount = all);
    /// `all` is as many as fit.
    ActionId merge(ObjectId from, ObjectId onto, int amount = all);
    /// Each of these three also happens on walking away.
    ActionId close_container();
    ActionId close_vendor();
    ActionId close_book();
    ActionId buy(std::span<const Lot> lots);
    /// Whole stacks: split one first to sell part of it.
    ActionId sell(std::span<const ObjectId> items);
    /// Opens a book that is at hand, without using it.
    ActionId read_book(ObjectId book);
    ActionId read_page(std::size_t page);
    /// In the open book, which the player must carry. One past the last page adds a page.
    ActionId write_page(std::size_t page, std::string_view text);
    ActionId delete_page(std::size_t page);
    /// On an item of the player's that nobody else has inscribed. No text erases. It is appraised afresh.
    ActionId inscribe(ObjectId item, std::string_view text);
    /// Destroys items for their material, with any Ust that the player carries. To tinker, `use_on` with a
    /// full bag.
    ActionId salvage(std::span<const ObjectId> items);
    ActionId close_salvage();
    /// From the dats: `Black Opal`. Empty if they lack it.
    [[nodiscard]] std::string material_name(std::uint32_t material) const;
    /// With its material: `Steel Long Sword`.
    [[nodiscard]] std::string full_name(const Object& object) const;

    // Fighting and magic.

    ActionId set_combat_mode(CombatMode mode);
    /// Between peace and the mode that suits what is wielded.
    ActionId toggle_combat();
    /// Attacks in melee or with a missile, entering that mode if need be. `none` attacks the selection or,
    /// with `Option::auto_target`, the nearest monster. `power`, or accuracy, is from 0 to 1, and the request
    /// is sent when the power bar has filled to it. The action ends when the server stops repeating the
    /// attack; calling it again meanwhile sets the next swing's height and power.
    ActionId attack(ObjectId target, AttackHeight height = AttackHeight::medium, float power = 0.5F);
    ActionId stop_attack();
    /// Enters magic mode if need be. A spell that needs a target and is given none takes the selection.
    ActionId cast(std::uint32_t spell, ObjectId target = {});
    /// Casts `State::caster_spell` from the wielded caster, with the item's mana.
    ActionId cast_from_caster(ObjectId target = {});
    /// Null if the dats lack it.
    [[nodiscard]] const dat::Spell* spell(std::uint32_t id) const;
    /// For this account and these foci.
    [[nodiscard]] std::vector<ComponentNeed> components(std::uint32_t spell) const;
    ActionId forget_spell(std::uint32_t spell);
    /// Recalls to the lifestone. It ends when the teleport begins.
    ActionId recall_to_lifestone();

    // Talking.

    /// A line as typed: speech, `/command`, `@command` for the server, `:emote` or `*pose*`. `/help` lists
    /// them.
    ActionId submit(std::string_view line);
    /// On any channel that players can speak on, but for `tell`. The text is never a command.
    ActionId say(std::string_view text, Channel channel = Channel::say);
    ActionId tell(std::string_view name, std::string_view text);
    /// Shows a line to this player alone.
    void print(std::string line, Channel channel = Channel::system);
    /// Takes an element of `State::confirmations`.
    ActionId answer(Confirmation confirmation, bool yes);
    /// Has the server hold back a player's text, or with `on` false let it through again.
    ActionId squelch(std::string_view name, bool on = true, Topic topic = Topic::all);
    ActionId squelch_account(std::string_view name, bool on = true);
    /// The same, whoever it comes from.
    ActionId filter(Topic topic, bool on = true);

    // Other players.

    ActionId open_trade(ObjectId partner);
    ActionId offer(ObjectId item);
    ActionId accept_trade(bool accept = true);
    ActionId clear_trade();
    ActionId close_trade();
    /// Creates a fellowship. By default it shares experience if `Option::share_experience` is on.
    ActionId create_fellowship(std::string_view name, std::optional<bool> share_experience = {});
    ActionId recruit(ObjectId player);
    ActionId dismiss(ObjectId fellow);
    ActionId make_leader(ObjectId fellow);
    ActionId open_fellowship(bool open);
    ActionId leave_fellowship(bool disband = false);
    /// While their panels are shown, so that the server keeps them fresh.
    ActionId watch_fellowship(bool on);
    ActionId watch_allegiance(bool on);
    ActionId swear_allegiance(ObjectId patron);
    ActionId break_allegiance(ObjectId patron_or_vassal);
    ActionId add_friend(std::string_view name);
    ActionId remove_friend(ObjectId id);
    ActionId remove_all_friends();
    /// Joins the match at a game board. Activating the board does the same.
    ActionId join_chess(ObjectId board);
    ActionId move_chess_piece(ChessSquare from, ChessSquare to);
    ActionId pass_chess_move();
    ActionId offer_stalemate(bool on = true);
    /// Resigns from the match.
    ActionId quit_chess();

    // The character.

    /// By up to so many ranks: as far as the unspent experience goes.
    ActionId raise(Attribute attribute, int ranks = 1);
    ActionId raise(Vital vital, int ranks = 1);
    ActionId raise_skill(std::uint32_t skill, int ranks = 1);
    ActionId train_skill(std::uint32_t skill);
    /// One that is already on the bar is moved.
    ActionId add_to_spell_bar(std::size_t bar, std::size_t place, std::uint32_t spell);
    ActionId remove_from_spell_bar(std::size_t bar, std::uint32_t spell);
    /// `none` clears it.
    ActionId set_shortcut(std::size_t place, ObjectId item);
    /// The server keeps it at once.
    ActionId set_option(Option option, bool on);
    /// Sends all options together, with the window layout that the retail client stored left as it was.
    ActionId save_options();
    /// Sets `Player::spell_filters`, which the server stores.
    ActionId set_spell_filters(std::uint32_t filters);
    /// Sets an entry of `Player::wanted_components`, which the server stores. 0 removes it.
    ActionId set_wanted_components(std::uint32_t weenie_class, int amount);
    /// Closes `State::barber` and applies a style. With none, the appearance stays.
    ActionId finish_barber(const std::optional<BarberStyle>& style);
    /// One of `Titles::earned`.
    ActionId set_title(std::uint32_t title);
    /// From the dats, or else its number.
    [[nodiscard]] std::string title_name(std::uint32_t title) const;
    ActionId abandon_contract(std::uint32_t contract);

    // Houses. `use` a covenant crystal to see its offer; `State::payment_for` chooses what to pay with.

    /// The server takes no more of the items than the price.
    ActionId buy_house(std::span<const ObjectId> payment);
    /// Of anyone's house, in whole or in part.
    ActionId pay_rent(std::span<const ObjectId> payment);
    /// It also happens on walking away.
    ActionId close_house_offer();
    /// For good, with all that is stored in it. It does not ask first.
    ActionId abandon_house();
    ActionId set_guest(std::string_view name, GuestRight right);
    ActionId open_house(bool open);
    /// Asks for the rent and the guests again: the server does not tell of a new period.
    ActionId refresh_house();
    ActionId recall_to_house();

private:
    friend detail::Inside;
    std::unique_ptr<detail::Game> game_;
};

/// One of ACE's WeenieErrors as a sentence. `detail` is the text that some come with.
[[nodiscard]] std::string describe_error(std::uint32_t code, std::string_view detail = {});

}  // namespace acdream::client
