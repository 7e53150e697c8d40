#include "lobby.hpp"

#include "characters.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::serve {
namespace {

constexpr std::string_view wrong_version = " because your client is not the correct version for this server";

Bytes booted(std::string_view reason) {
    return encode(s2c::Booted{std::string{reason}}).value_or(encode(s2c::Booted{}).value());
}

Bytes failure(CharacterFailure reason) {
    return encode(s2c::CharacterError{reason}).value();
}

/// ACE sends what concerns objects' bodies on a queue of its own, which it empties last.
bool goes_first(const Bytes& message) {
    const std::uint32_t opcode = opcode_of(peek_kind(message));
    return (opcode < 0xF745 || opcode > 0xF755) && opcode != opcode_of(s2c::UpdateAppearance::kind);
}

Player* own_character(const Session& session, ObjectId id) {
    const auto found = std::ranges::find(session.account->characters, id, &Player::id);
    return found == session.account->characters.end() ? nullptr : *found;
}

}  // namespace

Lobby::Lobby(Realm& realm, Listener& listener, Handlers handlers, const Options& options)
    : realm_{realm}, listener_{listener}, handlers_{std::move(handlers)}, options_{options},
      patcher_{realm.assets.dats(), options} {}

void Lobby::take(const ListenerEvent& event) {
    if (event.kind == ListenerEvent::Kind::login) return log_in(event);
    const auto found = sessions_.find(event.peer);
    if (found == sessions_.end()) return;
    Session& session = found->second;
    switch (event.kind) {
    case ListenerEvent::Kind::connected:
        realm_.assets.log().info(session.account->name + " connected");
        session.outbox.send(patcher_.question());
        return show_characters(session, true);
    case ListenerEvent::Kind::message:
        if (const auto taken = take_message(event.peer, session, event.message); !taken)
            realm_.assets.log().warning(fmt::format("{}: {}", session.account->name, taken.error().message));
        return;
    case ListenerEvent::Kind::speeding:
        if (!session.player) return;
        session.player->print("TimeSync: client speed error");
        return log_off(*session.player);
    default:
        realm_.assets.log().info(session.account->name + " disconnected");
        if (session.player) {
            session.player->outbox = nullptr;
            log_off(*session.player);
        }
        sessions_.erase(found);
    }
}

void Lobby::log_in(const ListenerEvent& event) {
    if (!event.known_version) return listener_.refuse(event.peer, booted(wrong_version));
    if (event.credentials.emulator != Emulator::ace)
        return listener_.refuse(event.peer, failure(CharacterFailure::account_invalid));
    Account* const account = open_account(event.credentials);
    if (!account) return listener_.refuse(event.peer, failure(CharacterFailure::account_doesnt_exist));
    if (account->password != event.credentials.password)
        return listener_.refuse(event.peer,
                                booted(" because the password entered for this account was not correct"));
    for (const auto& [peer, session] : sessions_) {
        if (session.account != account) continue;
        listener_.refuse(peer, failure(CharacterFailure::logon));
        return listener_.refuse(event.peer, failure(CharacterFailure::logon));
    }
    sessions_[event.peer].account = account;
    // Checking a password takes ACE a moment, and a connect response that comes meanwhile is lost.
    realm_.after(0.05, [this, peer = event.peer] { listener_.accept(peer); });
}

Account* Lobby::open_account(const Credentials& credentials) {
    const std::string name = folded(credentials.account);
    if (accounts_.contains(name)) return &accounts_[name];
    if (name.empty() || name.size() > Credentials::max_account || credentials.password.empty() ||
        accounts_.size() >= max_accounts ||
        std::ranges::any_of(name, [](char letter) { return letter < ' ' || letter > '~'; }))
        return nullptr;
    Account& account = accounts_[name] = {name, credentials.password};
    std::string capitalized = name;
    if (name[0] >= 'a' && name[0] <= 'z') capitalized[0] += 'A' - 'a';
    if (options_.ready_made_character)
        if (const auto made = ready_made_character(realm_, capitalized))
            account.characters.emplace_back(*made)->account = name;
    return &account;
}

/// A message that is sent in the wrong state, or that this server has no use for, is dropped.
Result<> Lobby::take_message(Peer peer, Session& session, ByteView bytes) {
    const MessageKind kind = peek_kind(bytes);
    if (session.player && kind == c2s::RequestDatRecord::kind) {
        const auto request = decode<c2s::RequestDatRecord>(bytes);
        if (!request) return fail(request);
        patcher_.answer(*request, session.patches);
        return {};
    }
    if (session.player) {
        if (kind == c2s::LogOff::kind) log_off(*session.player);
        const auto handler = handlers_.by_kind.find(kind);
        if (handler == handlers_.by_kind.end() || session.player->leaving) return {};
        return handler->second(*session.player, bytes);
    }
    const auto pass_on = [&](const auto& decoded) -> Result<> {
        if (!decoded) return fail(decoded);
        on(peer, session, *decoded);
        return {};
    };
    switch (opcode_of(kind)) {
    case opcode_of(c2s::DatVersions::kind): return pass_on(decode<c2s::DatVersions>(bytes));
    case opcode_of(c2s::CreateCharacter::kind): return pass_on(decode<c2s::CreateCharacter>(bytes));
    case opcode_of(c2s::DeleteCharacter::kind): return pass_on(decode<c2s::DeleteCharacter>(bytes));
    case opcode_of(c2s::RestoreCharacter::kind): return pass_on(decode<c2s::RestoreCharacter>(bytes));
    case opcode_of(c2s::EnterWorld::kind): return pass_on(decode<c2s::EnterWorld>(bytes));
    case opcode_of(c2s::RequestEnter::kind): session.outbox.send(s2c::ReadyToEnter{}); return {};
    case opcode_of(c2s::DatsDone::kind):
        if (std::exchange(session.patches.offered, false)) session.outbox.send(s2c::DatsAccepted{});
        return {};
    default: return {};
    }
}

void Lobby::show_characters(Session& session, bool with_world) {
    s2c::CharacterList list{.slots = character_slots, .account = session.account->name, .global_chat = true};
    for (const Player* each : session.account->characters)
        list.characters.push_back({each->id(), each->name(), each->deleted});
    session.outbox.send(list);
    if (with_world)
        session.outbox.send(
            s2c::WorldName{static_cast<int>(realm_.online().size()), Listener::max_connections, "Practice"});
}

void Lobby::on(Peer peer, Session& session, const c2s::DatVersions& versions) {
    if (const auto taken = patcher_.answer(versions, session.patches, session.outbox); !taken)
        listener_.refuse(peer, booted(taken.error().message));
}

void Lobby::on(Peer peer, Session& session, const c2s::CreateCharacter& order) {
    if (order.account != session.account->name) return;
    if (order.skills.size() != skill_count) return listener_.refuse(peer, booted(wrong_version));
    auto& characters = session.account->characters;
    // A deleted character gives up its slot when that is needed.
    if (characters.size() >= character_slots)
        std::erase_if(characters, [](const Player* each) { return each->deleted; });
    if (characters.size() >= character_slots)
        return session.outbox.send(s2c::CharacterCreated{CreationResult::corrupt});
    const auto made = create_character(realm_, order);
    if (!made) return session.outbox.send(s2c::CharacterCreated{made.error()});
    characters.emplace_back(*made)->account = session.account->name;
    session.outbox.send(s2c::CharacterCreated{CreationResult::ok, {(*made)->id(), (*made)->name()}});
}

void Lobby::on(Peer /*peer*/, Session& session, const c2s::DeleteCharacter& order) {
    const auto& characters = session.account->characters;
    if (order.account != session.account->name || order.index >= characters.size() ||
        characters[order.index]->deleted)
        return session.outbox.send(s2c::CharacterError{CharacterFailure::deletion});
    characters[order.index]->deleted = true;
    session.outbox.send(s2c::CharacterDeleted{});
    show_characters(session, false);
}

void Lobby::on(Peer /*peer*/, Session& session, const c2s::RestoreCharacter& order) {
    Player* const player = own_character(session, order.character);
    if (!player || !player->deleted) return;
    if (realm_.character(player->name()))
        return session.outbox.send(s2c::CharacterCreated{CreationResult::name_in_use});
    player->deleted = false;
    session.outbox.send(s2c::CharacterCreated{CreationResult::ok, {player->id(), player->name()}});
}

void Lobby::on(Peer /*peer*/, Session& session, const c2s::EnterWorld& order) {
    Player* const player = own_character(session, order.character);
    if (order.account != session.account->name || !player || player->deleted)
        return session.outbox.send(s2c::CharacterError{CharacterFailure::enter_game_character_not_owned});
    if (player->self.in_world())
        return session.outbox.send(s2c::CharacterError{CharacterFailure::enter_game_character_in_world});
    session.player = player;
    // The list starts with the character last played.
    std::ranges::stable_partition(session.account->characters,
                                  [&](const Player* each) { return each == player; });
    enter_world(*player, session.outbox);
}

void Lobby::boot(const std::string& account, const std::string& reason) {
    for (const auto& [peer, session] : sessions_)
        if (session.account->name == folded(account)) listener_.refuse(peer, booted(reason));
}

void Lobby::flush() {
    for (auto& [peer, session] : sessions_) {
        patcher_.send_what_is_due(session.patches, session.outbox, realm_.now);
        std::ranges::stable_partition(session.outbox.messages, goes_first);
        if (session.player && !session.player->self.in_world()) {
            session.player = nullptr;
            session.outbox.send(s2c::LoggedOff{});
            show_characters(session, true);
        }
        for (const Bytes& message : std::exchange(session.outbox.messages, {})) listener_.send(peer, message);
        for (const Error& error : std::exchange(session.outbox.failures, {})) realm_.assets.report(error);
    }
}

}  // namespace acdream::serve
