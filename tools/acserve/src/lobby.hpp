#pragma once

#include "patcher.hpp"
#include "realm.hpp"

#include <acdream/serve/server.hpp>

namespace acdream::serve {

struct Account {
    std::string name;  ///< In lower case.
    std::string password;
    std::vector<Player*> characters;
};

struct Session {
    Account* account = nullptr;
    Outbox outbox;
    Player* player = nullptr;
    PatchQueue patches;
};

/// Accounts and their connections: all that happens before the world's door.
class Lobby {
public:
    static constexpr std::size_t max_accounts = 256;
    static constexpr std::uint32_t character_slots = 11;

    Lobby(Realm& realm, Listener& listener, Handlers handlers, const Options& options);

    void take(const ListenerEvent& event);
    void boot(const std::string& account, const std::string& reason);
    /// Hands what is waiting to the listener.
    void flush();

private:
    void log_in(const ListenerEvent& event);
    Account* open_account(const Credentials& credentials);
    [[nodiscard]] Result<> take_message(Peer peer, Session& session, ByteView bytes);
    void show_characters(Session& session, bool with_world);

    void on(Peer peer, Session& session, const c2s::DatVersions& versions);
    void on(Peer peer, Session& session, const c2s::CreateCharacter& order);
    void on(Peer peer, Session& session, const c2s::DeleteCharacter& order);
    void on(Peer peer, Session& session, const c2s::RestoreCharacter& order);
    void on(Peer peer, Session& session, const c2s::EnterWorld& order);

    Realm& realm_;
    Listener& listener_;
    Handlers handlers_;
    Options options_;
    Patcher patcher_;
    std::map<std::string, Account> accounts_;
    std::map<Peer, Session> sessions_;
};

}  // namespace acdream::serve
