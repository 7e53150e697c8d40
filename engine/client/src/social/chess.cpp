#include "core/errors.hpp"
#include "core/message_router.hpp"

#include <acdream/net/messages/chess.hpp>

// Chess. The server moves the pieces, as objects, and judges each move.

namespace acdream::client {
namespace {

constexpr const char* no_match = "You are not playing chess.";

/// Null unless it is the player's match. The caller is about to change it.
ChessMatch* change_match(ClientContext& context, net::ObjectId board) {
    if (!context.state.chess || context.state.chess->board != from_wire(board)) return nullptr;
    context.changed(Part::chess);
    return &*context.state.chess;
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

void handle_chess_joined(ClientContext& context, s2c::ChessJoined& joined) {
    if (joined.team < 0) return context.actions.fail(ActionKind::chess, "You cannot join that game.");
    context.state.chess = ChessMatch{from_wire(joined.board), joined.team == 0};
    context.changed(Part::chess);
    context.print(joined.team == 0 ? "You play white." : "You play black.");
    context.actions.end(ActionKind::chess);
}

void handle_move_result(ClientContext& context, s2c::ChessMoveResult& move) {
    if (move.result <= 0) return context.actions.fail(ActionKind::chess, move_refusal(move.result));
    if (ChessMatch* match = change_match(context, move.board)) match->has_turn = false;
    context.actions.end(ActionKind::chess);
}

void handle_chess_over(ClientContext& context, s2c::ChessOver& over) {
    constexpr std::int32_t stalemate = -1;
    const ChessMatch* match = change_match(context, over.board);
    if (match == nullptr) return;
    if (over.winner >= 0) {
        context.print((over.winner == 0) == match->plays_white ? "You have won the game."
                                                               : "You have lost the game.");
    } else {
        context.print(over.winner == stalemate ? "The game is a stalemate." : "The game is over.");
    }
    context.state.chess.reset();
    context.actions.end(ActionKind::chess);
}

template <class Message>
ActionId request_chess(ClientContext& context, const Message& message) {
    if (context.actions.find(ActionKind::chess) != nullptr)
        return context.actions.refuse("The server has not answered your last move yet.", ActionResult::busy);
    if (const auto refused = context.actions.send_or_refuse(net::encode(message))) return *refused;
    return context.actions.begin(ActionKind::chess);
}

}  // namespace

void route_chess(MessageRouter& router) {
    router.add(handle_chess_joined);
    router.add(handle_move_result);
    router.add(handle_chess_over);
    router.add<s2c::ChessStarted>([](ClientContext& context, auto& start) {
        ChessMatch* match = change_match(context, start.board);
        if (match == nullptr) return;
        match->started = true;
        match->has_turn = (start.first_team == 0) == match->plays_white;
        context.print(match->has_turn ? "The game has begun. It is your turn." : "The game has begun.");
    });
    router.add<s2c::ChessOpponentMoved>([](ClientContext& context, auto& move) {
        if (ChessMatch* match = change_match(context, move.board)) {
            match->has_turn = true;
            context.print("It is your turn.");
        }
    });
    router.add<s2c::ChessStalemateOffered>([](ClientContext& context, auto& offer) {
        if (ChessMatch* match = change_match(context, offer.board)) {
            match->stalemate_offered = offer.on;
            context.print(offer.on ? "Your opponent offers a stalemate."
                                   : "The offer of a stalemate is withdrawn.");
        }
    });
}

ActionId Client::join_chess(ObjectId board) {
    if (state().find(board) == nullptr) return context_->actions.refuse(object_gone);
    if (state().chess) return context_->actions.refuse("You are already playing chess.");
    return request_chess(*context_, c2s::JoinChess{to_wire(board)});
}

ActionId Client::move_chess_piece(ChessSquare from, ChessSquare to) {
    constexpr int side = 8;
    if (std::min({from.x, from.y, to.x, to.y}) < 0 || std::max({from.x, from.y, to.x, to.y}) >= side)
        return context_->actions.refuse_argument("square");
    if (!state().chess) return context_->actions.refuse(no_match);
    return request_chess(*context_, c2s::MoveChessPiece{{from.x, from.y}, {to.x, to.y}});
}

ActionId Client::pass_chess_move() {
    return state().chess ? context_->actions.send(c2s::PassChessMove{}) : context_->actions.refuse(no_match);
}

ActionId Client::offer_stalemate(bool on) {
    return state().chess ? context_->actions.send(c2s::OfferStalemate{on})
                         : context_->actions.refuse(no_match);
}

ActionId Client::quit_chess() {
    if (!state().chess) return context_->actions.refuse(no_match);
    return context_->actions.request(
        c2s::QuitChess{}, [](const State& now) { return !now.chess; }, Latency::deferred);
}

}  // namespace acdream::client
