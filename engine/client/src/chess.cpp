#include "items.hpp"
#include "routes.hpp"

#include <acdream/net/messages/chess.hpp>

// Chess. The server moves the pieces, as objects, and judges each move.

namespace acdream::client {
namespace {

constexpr const char* no_match = "You are not playing chess.";

/// Null unless it is the player's match. The caller is about to change it.
ChessMatch* change_match(Game& game, net::ObjectId board) {
    if (!game.state.chess || game.state.chess->board != ours(board)) return nullptr;
    game.changed(Part::chess);
    return &*game.state.chess;
}

/// By ACE's ChessMoveResult.
const char* move_refusal(std::int32_t result) {
    switch (result) {
    case -2: return no_match;
    case -3: return "It is not your turn.";
    case -100: return "That piece cannot move in that direction.";
    case -101: return "That piece cannot move so far.";
    case -102: return "There is no piece on that square.";
    case -103: return "That piece is not yours.";
    case -105: return "You cannot take your own piece.";
    case -106: return "That move would put you in check.";
    case -107: return "Another piece is in the way.";
    case -108:
    case -109:
    case -110: return "You cannot castle now.";
    default: return "That move is not allowed.";
    }
}

void take_chess_joined(Game& game, s2c::ChessJoined& joined) {
    if (joined.team < 0) return game.ledger.fail(Awaits::chess, "You cannot join that game.");
    game.state.chess = ChessMatch{ours(joined.board), joined.team == 0};
    game.changed(Part::chess);
    game.print(joined.team == 0 ? "You play white." : "You play black.");
    game.ledger.end(Awaits::chess);
}

void take_move_result(Game& game, s2c::ChessMoveResult& move) {
    if (move.result <= 0) return game.ledger.fail(Awaits::chess, move_refusal(move.result));
    if (ChessMatch* match = change_match(game, move.board)) match->has_turn = false;
    game.ledger.end(Awaits::chess);
}

void take_chess_over(Game& game, s2c::ChessOver& over) {
    constexpr std::int32_t stalemate = -1;
    const ChessMatch* match = change_match(game, over.board);
    if (match == nullptr) return;
    if (over.winner >= 0) {
        game.print((over.winner == 0) == match->plays_white ? "You have won the game."
                                                            : "You have lost the game.");
    } else {
        game.print(over.winner == stalemate ? "The game is a stalemate." : "The game is over.");
    }
    game.state.chess.reset();
    game.ledger.end(Awaits::chess);
}

template <class Message>
ActionId request_chess(Game& game, const Message& message) {
    if (game.ledger.find(Awaits::chess) != nullptr)
        return game.ledger.refuse("The server has not answered your last move yet.", ActionResult::busy);
    if (const auto refused = game.ledger.send_or_refuse(net::encode(message))) return *refused;
    return game.ledger.begin(Awaits::chess);
}

}  // namespace

void route_chess(Routes& routes) {
    routes.add(take_chess_joined);
    routes.add(take_move_result);
    routes.add(take_chess_over);
    routes.add<s2c::ChessStarted>([](Game& game, auto& start) {
        ChessMatch* match = change_match(game, start.board);
        if (match == nullptr) return;
        match->started = true;
        match->has_turn = (start.first_team == 0) == match->plays_white;
        game.print(match->has_turn ? "The game has begun. It is your turn." : "The game has begun.");
    });
    routes.add<s2c::ChessOpponentMoved>([](Game& game, auto& move) {
        if (ChessMatch* match = change_match(game, move.board)) {
            match->has_turn = true;
            game.print("It is your turn.");
        }
    });
    routes.add<s2c::ChessStalemateOffered>([](Game& game, auto& offer) {
        if (ChessMatch* match = change_match(game, offer.board)) {
            match->stalemate_offered = offer.on;
            game.print(offer.on ? "Your opponent offers a stalemate."
                                : "The offer of a stalemate is withdrawn.");
        }
    });
}

ActionId Client::join_chess(ObjectId board) {
    if (state().find(board) == nullptr) return game_->ledger.refuse(object_gone);
    if (state().chess) return game_->ledger.refuse("You are already playing chess.");
    return request_chess(*game_, c2s::JoinChess{theirs(board)});
}

ActionId Client::move_chess_piece(ChessSquare from, ChessSquare to) {
    constexpr int side = 8;
    if (std::min({from.x, from.y, to.x, to.y}) < 0 || std::max({from.x, from.y, to.x, to.y}) >= side)
        return game_->ledger.refuse_argument("square");
    if (!state().chess) return game_->ledger.refuse(no_match);
    return request_chess(*game_, c2s::MoveChessPiece{{from.x, from.y}, {to.x, to.y}});
}

ActionId Client::pass_chess_move() {
    return state().chess ? game_->ledger.send(c2s::PassChessMove{}) : game_->ledger.refuse(no_match);
}

ActionId Client::offer_stalemate(bool on) {
    return state().chess ? game_->ledger.send(c2s::OfferStalemate{on}) : game_->ledger.refuse(no_match);
}

ActionId Client::quit_chess() {
    if (!state().chess) return game_->ledger.refuse(no_match);
    return game_->ledger.request(
        c2s::QuitChess{}, [](const State& now) { return !now.chess; }, Latency::deferred);
}

}  // namespace acdream::client
