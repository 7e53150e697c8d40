#include "login.hpp"

#include "objects.hpp"
#include "patching/patching.hpp"
#include "pilot.hpp"
#include "routes.hpp"
#include "text.hpp"

#include <fmt/core.h>

namespace acdream::client {
namespace {

using Cause = Ending::Cause;

bool is_gdle(const Game& game) {
    return game.connection && game.connection->emulator() == net::Emulator::gdle;
}

void leave_world(Game& game, const std::string& why) {
    game.ledger.fail_all(why, ActionResult::cancelled);
    save_cells(game);
    State& state = game.state;
    for (const auto& [id, object] : state.objects) game.emit(event::ObjectRemoved{id});
    state = State{.stage = state.stage,
                  .time = state.time,
                  .server_time = state.server_time,
                  .skipped_messages = state.skipped_messages,
                  .world_name = std::move(state.world_name),
                  .account = std::move(state.account),
                  .characters = std::move(state.characters),
                  .character_slots = state.character_slots};
    game.visit = {};
}

void go_offline(Game& game, Cause cause, std::string message) {
    if (game.connection) {
        game.connection->close();
        game.connection->exchange(*game.link, *game.now);
        game.traffic = game.connection->traffic();
    }
    game.connection.reset();
    game.credentials.reset();
    game.link.reset();
    game.replaying = false;
    end_patching(game);
    leave_world(game, "The connection has ended.");
    game.state.characters.clear();
    game.state.ending = Ending{cause, std::move(message)};
    game.set_stage(Stage::offline);
}

Character* find_character(Game& game, ObjectId id) {
    const auto found = std::ranges::find(game.state.characters, id, &Character::id);
    return found == game.state.characters.end() ? nullptr : &*found;
}

/// The server's answers do not say what they answer, so one request goes at a time.
std::optional<ActionId> refuse_unless_choosing(Game& game) {
    if (game.spectating) return game.ledger.refuse_unless_ready();
    if (game.state.stage != Stage::choosing) return game.ledger.refuse("You are not at the character list.");
    if (game.ledger.find(Awaits::character) != nullptr || game.ledger.find(Awaits::deletion) != nullptr)
        return game.ledger.refuse("The server has not answered your last request yet.");
    return std::nullopt;
}

ActionId enter_as(Game& game, ObjectId id) {
    if (const auto refused = refuse_unless_choosing(game)) return *refused;
    const Character* character = find_character(game, id);
    if (character == nullptr) return game.ledger.refuse("This account has no such character.");
    if (character->deleted) return game.ledger.refuse("That character is deleted. Restore it first.");
    game.entering_as = id;
    game.send(c2s::RequestEnter{});
    game.set_stage(Stage::entering);
    return game.ledger.begin(Awaits::entry);
}

void send_enter_world(Game& game) {
    if (game.state.stage == Stage::entering && game.entering_as != ObjectId::none)
        game.send(c2s::EnterWorld{theirs(std::exchange(game.entering_as, {})), game.state.account});
}

/// A patch may follow the list, and must be whole before the world is entered.
void offer_characters(Game& game) {
    const State& state = game.state;
    const Patching& patching = game.patching;
    if (!patching.has_characters || (game.connection && !patching.folder.empty() && !patching.accepted) ||
        patching.download)
        return;
    if (state.stage == Stage::connecting || game.replaying) game.set_stage(Stage::choosing);

    const std::string wanted = std::exchange(game.wanted_character, {});
    if (wanted.empty()) return;
    for (const Character& character : state.characters)
        if (same_name(character.name, wanted) && !character.deleted)
            return void(enter_as(game, character.id));
    game.print(fmt::format("This account has no character named {}.", wanted), Channel::error);
}

void take_characters(Game& game, s2c::CharacterList& list) {
    State& state = game.state;
    state.account = std::move(list.account);
    state.character_slots = static_cast<int>(list.slots);
    state.characters.clear();
    for (net::CharacterEntry& entry : list.characters)
        state.characters.push_back({ours(entry.id), std::move(entry.name), entry.seconds_deleted != 0});
    game.changed(Part::characters);
    game.ledger.end(Awaits::deletion);
    game.patching.has_characters = true;
    offer_characters(game);
}

/// ACE follows this with a new list. GDLE removes the character at once, and sends none.
void take_deleted(Game& game, s2c::CharacterDeleted&) {
    const auto* deletion = game.ledger.find(Awaits::deletion);
    if (!is_gdle(game) || deletion == nullptr) return;
    std::erase_if(game.state.characters,
                  [&](const Character& each) { return each.id == ObjectId{deletion->subject}; });
    game.changed(Part::characters);
    game.ledger.end(Awaits::deletion);
}

const char* reason_for(net::CreationResult result) {
    using enum net::CreationResult;
    switch (result) {
    case name_in_use: return "That name is taken. Choose another.";
    case name_banned: return "That name is not allowed here. Choose another.";
    case pending: return "This server does not allow that heritage.";
    case corrupt:
        return "The server refused those choices. Check that your dats are the ones that it asks for.";
    default: return "The server could not save the character. Try again later.";
    }
}

void take_created(Game& game, s2c::CharacterCreated& answer) {
    if (answer.result != net::CreationResult::ok)
        return game.ledger.fail(Awaits::character, reason_for(answer.result));
    const Character character{ours(answer.character.id), std::move(answer.character.name)};
    if (Character* restored = find_character(game, character.id)) {
        *restored = character;
    } else {
        game.state.characters.push_back(character);
    }
    game.changed(Part::characters);
    game.ledger.end(Awaits::character);
}

const char* reason_for(net::CharacterFailure failure) {
    using enum net::CharacterFailure;
    switch (failure) {
    case logon: return "This account is in use elsewhere. Wait a few seconds, and log in again.";
    case account_login: return "The server could not save your character. Log in again, and tell its staff.";
    case server_crash1:
    case server_crash2: return "The server is going down, or is not ready. Try again later.";
    case account_invalid: return "The server did not take that account name and password. Check both.";
    case account_doesnt_exist: return "The server has no such account. Check its spelling, or register it.";
    case deletion: return "That character cannot be deleted now.";
    case logon_server_full: return "The server is full or closed. Try again later.";
    case enter_game_character_in_world:
    case enter_game_character_in_world_server:
        return "That character is still in the world. Wait a little, and try again.";
    case enter_game_character_not_owned: return "That character is not on this account.";
    case subscription_expired: return "This account has expired.";
    default: return "The server could not bring that character into the world. Try again later.";
    }
}

void take_character_error(Game& game, s2c::CharacterError& error) {
    using enum net::CharacterFailure;
    const char* reason = reason_for(error.reason);
    if (error.reason == logon) return go_offline(game, Cause::account_in_use, reason);
    if (game.state.stage == Stage::connecting) return go_offline(game, Cause::refused, reason);
    if (error.reason == server_crash1 || error.reason == server_crash2 || error.reason == account_login)
        return go_offline(game, Cause::booted, reason);
    if (game.state.stage != Stage::entering && game.state.stage != Stage::choosing) return;
    game.ledger.fail_all(reason);
    if (game.state.stage == Stage::entering) leave_world(game, reason);
    game.set_stage(Stage::choosing);
}

/// ACE gives only words, which continue a sentence: " because ...".
void take_boot(Game& game, s2c::Booted& boot) {
    constexpr std::string_view lead_in = "because ";
    std::string_view words = boot.reason ? trimmed(*boot.reason) : "";
    if (words.starts_with(lead_in)) words.remove_prefix(lead_in.size());
    const bool connecting = game.state.stage == Stage::connecting;
    if (connecting && words.contains("password"))
        return go_offline(game, Cause::wrong_password, "That is not this account's password. Type it again.");
    const std::string said = words.empty() ? "" : fmt::format(" Its reason: \"{}\"", words);
    if (words.contains("DAT") && words.contains("newer") && is_patched(game))
        return go_offline(
            game, Cause::wrong_dats,
            fmt::format(
                "This server's dats are older than the patches that it sent. Remove {}, and log in again.{}",
                game.patching.folder.string(), said));
    if (words.contains("DAT"))
        return go_offline(
            game, Cause::wrong_dats,
            "Your dats are not the ones that this server uses. Get its dats, and name their folder." + said);
    if (connecting) return go_offline(game, Cause::refused, "The server refused the login." + said);
    go_offline(game, Cause::booted, "The server removed you from the game. You may log in again." + said);
}

/// A time of zero or less means that the ban has no end.
void take_ban(Game& game, s2c::Banned& ban) {
    const auto seconds = static_cast<std::int32_t>(ban.seconds);
    go_offline(game, Cause::refused,
               fmt::format("This account is banned{}. {}",
                           seconds > 0 ? fmt::format(" for {} more minutes", seconds / 60 + 1) : "",
                           trimmed(ban.reason.value_or("Ask the server's staff why."))));
}

void end_if_refused(Game& game, const Result<>& patched) {
    if (!patched)
        go_offline(game, Cause::wrong_dats, "The server's patch was refused: " + patched.error().message);
}

void take_patch_begin(Game& game, s2c::DatPatchBegin& offer) {
    if (!game.connection) return;
    if (game.patching.folder.empty())
        return go_offline(game, Cause::wrong_dats,
                          "This server's dats are newer than yours. Get its dats, and name their folder.");
    if (game.state.stage == Stage::connecting) end_if_refused(game, take_offer(game, offer));
}

void take_dat_record(Game& game, s2c::DatRecord& record) {
    if (game.patching.download) return end_if_refused(game, take_patch_record(game, record));
    if (game.in_world()) take_cell(game, record);
}

void take_dats_accepted(Game& game, s2c::DatsAccepted&) {
    if (game.state.stage != Stage::connecting) return;
    game.patching.accepted = true;
    offer_characters(game);
}

void end_if_stuck(Game& game) {
    constexpr double longest_loading = 30, longest_wait = 60, longest_entering = 110;
    constexpr double longest_login = 150;    // Past the timeout of the connection, which says more.
    constexpr double longest_leaving = 180;  // A player killer who has just fought must stay a while.
    const double waited = game.state.time - game.stage_began;
    const Object* player = game.self();
    const Stage stage = game.state.stage;
    std::optional<double>& hidden_since = game.visit.hidden_since;
    if (player == nullptr || (player->physics_state & net::physics_state::hidden) == 0) {
        hidden_since.reset();
    } else if (stage != Stage::playing || !hidden_since) {
        hidden_since = game.state.time;
    }
    if (stage == Stage::arriving && waited > longest_loading) finish_arriving(game);
    // After it has refused one character, GDLE no longer says that it is ready, but it takes another.
    if (constexpr double ready_wait = 3; is_gdle(game) && waited > ready_wait) send_enter_world(game);

    if (game.state.patch && waited > longest_login) {
        go_offline(game, Cause::lost, "The server stopped sending its patch. Log in again to go on with it.");
    } else if (stage == Stage::connecting && waited > longest_login) {
        go_offline(game, Cause::no_answer, "The server never sent your characters. Log in again.");
    } else if (stage == Stage::entering && waited > longest_entering) {
        go_offline(game, Cause::stuck,
                   "The server never brought your character into the world. Log in again.");
    } else if ((game.state.stage == Stage::arriving && waited > longest_wait) ||
               (hidden_since && game.state.time - *hidden_since > longest_wait)) {
        go_offline(game, Cause::stuck, "The server never finished teleporting you. Log in again.");
    } else if (stage == Stage::leaving && waited > longest_leaving) {
        go_offline(game, Cause::stuck, "The server never finished logging you off. Log in again.");
    }
}

Cause cause_of(net::Ending ending, Stage stage) {
    switch (ending) {
    case net::Ending::no_answer: return Cause::no_answer;
    case net::Ending::wrong_password: return Cause::wrong_password;
    case net::Ending::account_in_use: return Cause::account_in_use;
    default: return stage == Stage::connecting ? Cause::refused : Cause::lost;
    }
}

}  // namespace

void route_login(Routes& routes) {
    routes.add(take_characters);
    routes.add(take_created);
    routes.add(take_character_error);
    routes.add(take_boot);
    routes.add(take_ban);
    routes.add<s2c::DatInterrogation>(
        [](Game& game, auto& question) { game.send(versions_for(game, question)); });
    routes.add(take_patch_begin);
    routes.add(take_dat_record);
    routes.add(take_dats_accepted);
    routes.add<s2c::DatRecordError>([](Game& game, auto&) { stop_requesting_cells(game); });
    routes.add(take_deleted);
    routes.add<s2c::WorldName>([](Game& game, auto& world) {
        game.state.world_name = std::move(world.name);
        game.changed(Part::characters);
    });
    routes.add<s2c::ReadyToEnter>([](Game& game, auto&) { send_enter_world(game); });
    routes.add<s2c::LoggedOff>([](Game& game, auto&) {
        if (game.state.stage < Stage::entering) return;
        game.ledger.end(Awaits::log_off);
        leave_world(game, "You have left the world.");
        game.set_stage(Stage::choosing);
    });
}

void check_connection(Game& game) {
    end_if_refused(game, tend_download(game));
    if (!game.connection) return;
    const auto ending = game.connection->ending();
    if (!ending) return end_if_stuck(game);
    if (game.state.patch)
        return go_offline(game, Cause::lost,
                          game.connection->ending_text() + " The patch goes on at the next login.");
    go_offline(game, cause_of(*ending, game.state.stage), game.connection->ending_text());
}

void begin_arriving(Game& game) {
    if (game.state.stage == Stage::leaving) return;
    game.set_stage(Stage::arriving);
    game.visit.has_died = game.visit.wants_to_arrive = false;
    come_to_rest(game);
}

void finish_arriving(Game& game) {
    const Object* player = game.self();
    if (game.state.stage != Stage::arriving || game.visit.awaits_destination || player == nullptr ||
        !player->position)
        return;
    game.visit.wants_to_arrive = awaits_place(game);
    if (game.visit.wants_to_arrive) return;
    game.send(c2s::Loaded{});
    // ACE keeps the last ground reported, even across a teleport, and pulls back a player who is far above
    // it.
    game.visit.pilot.reported.reset();
    game.set_stage(Stage::playing);
    game.ledger.end(Awaits::entry);
    if (!player->body && !game.replaying)
        game.print("You cannot move: your dats lack this place, or your character's model.", Channel::error);
    resume_keys(game);
}

void Client::connect(std::unique_ptr<net::Link> link, net::Credentials credentials,
                     std::string_view character) {
    disconnect();
    Game& game = *game_;
    game.state.ending.reset();
    game.state.world_name.clear();
    if (!link) return go_offline(game, Cause::no_answer, "There is no server to connect to.");
    if (const auto begun = begin_patching(game); !begun)
        return go_offline(game, Cause::wrong_dats,
                          "The server's patches cannot be read: " + begun.error().message);
    game.link = std::move(link);
    credentials.account = std::string{trimmed(credentials.account)};
    game.credentials = std::move(credentials);
    game.wanted_character = trimmed(character);
    game.set_stage(Stage::connecting);
}

void Client::set_patching(std::filesystem::path patch_folder, int cell_radius) {
    game_->options.patch_folder = std::move(patch_folder);
    if (std::exchange(game_->options.cell_radius, cell_radius) != cell_radius)
        game_->visit.cell_orders.all_asked = false;
}

void Client::disconnect() {
    if (std::exchange(game_->spectating, false)) game_->playback.reset();
    if (game_->state.stage != Stage::offline) go_offline(*game_, Cause::asked, "You have disconnected.");
}

ActionId Client::create_character(const NewCharacter& character) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_choosing(game)) return *refused;
    if (std::ssize(game.state.characters) >= game.state.character_slots)
        return game.ledger.refuse("This account has no room for another character.");
    const auto rules = CreationRules::load(game.assets);
    if (!rules) return game.ledger.refuse(rules.error().message);
    if (const auto allowed = rules->check(character); !allowed)
        return game.ledger.refuse(allowed.error().message);
    c2s::CreateCharacter request = request_for(character, *rules);
    request.account = game.state.account;
    request.slot = static_cast<std::uint32_t>(game.state.characters.size());
    game.send(request);
    return game.ledger.begin(Awaits::character);
}

ActionId Client::delete_character(ObjectId character) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_choosing(game)) return *refused;
    const Character* found = find_character(game, character);
    if (found == nullptr || found->deleted)
        return game.ledger.refuse("There is no such character to delete.");
    game.send(c2s::DeleteCharacter{game.state.account,
                                   static_cast<std::uint32_t>(found - game.state.characters.data())});
    return game.ledger.begin(Awaits::deletion, std::to_underlying(character));
}

ActionId Client::restore_character(ObjectId character) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_choosing(game)) return *refused;
    const Character* found = find_character(game, character);
    if (found == nullptr || !found->deleted)
        return game.ledger.refuse("There is no such character to restore.");
    game.send(c2s::RestoreCharacter{theirs(character)});
    return game.ledger.begin(Awaits::character);
}

ActionId Client::enter_world(ObjectId character) {
    return enter_as(*game_, character);
}

void Client::place_loaded() {
    finish_arriving(*game_);
}

ActionId Client::log_off() {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_in_world()) return *refused;
    steer({});
    game.send(c2s::LogOff{theirs(game.state.player.id)});
    game.set_stage(Stage::leaving);
    return game.ledger.begin(Awaits::log_off);
}

}  // namespace acdream::client
