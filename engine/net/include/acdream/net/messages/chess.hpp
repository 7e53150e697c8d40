#pragma once

#include <acdream/net/messages/common.hpp>

// Chess. A team is 0 for white or 1 for black.

namespace acdream::net {

/// A square of a chessboard.
struct ChessSquare {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

namespace s2c {

/// The answer to joining a chess game. ACE: `JoinGameResponse`.
struct ChessJoined {
    static constexpr MessageKind kind = event_kind(0x0281);
    ObjectId board;
    std::int32_t team = 0;  ///< -1 if refused.
};

/// A chess game has begun. ACE: `StartGame`.
struct ChessStarted {
    static constexpr MessageKind kind = event_kind(0x0282);
    ObjectId board;
    std::int32_t first_team = 0;
};

/// The result of the player's chess move. ACE: `MoveResponse`.
struct ChessMoveResult {
    static constexpr MessageKind kind = event_kind(0x0283);
    ObjectId board;
    std::int32_t result = 0;
};

/// The opponent's chess move. ACE: `OpponentTurn`.
struct ChessOpponentMoved {
    static constexpr MessageKind kind = event_kind(0x0284);
    ObjectId board;
    std::int32_t team = 0;
    ChessMoveType type{};
    ObjectId player;
    ChessSquare from;  ///< With `from_to`.
    ChessSquare to;    ///< With `from_to` and `grid`.
    ObjectId piece;    ///< With `selected_piece`.
};

/// The opponent offered or withdrew a stalemate. ACE: `OpponentStalemate`.
struct ChessStalemateOffered {
    static constexpr MessageKind kind = event_kind(0x0285);
    ObjectId board;
    std::int32_t team = 0;
    bool on = false;
};

/// A chess game has ended. ACE: `GameOver`.
struct ChessOver {
    static constexpr MessageKind kind = event_kind(0x028C);
    ObjectId board;
    std::int32_t winner = 0;
};

}  // namespace s2c

namespace c2s {

/// Joins a chess game. ACE: `ChessJoin`.
struct JoinChess {
    static constexpr MessageKind kind = action_kind(0x0269);
    ObjectId board;
    std::int32_t team = -1;
};

/// Resigns from a chess game. ACE: `ChessQuit`.
struct QuitChess {
    static constexpr MessageKind kind = action_kind(0x026A);
};

/// Moves a chess piece. ACE: `ChessMove`.
struct MoveChessPiece {
    static constexpr MessageKind kind = action_kind(0x026B);
    ChessSquare from;
    ChessSquare to;
};

/// Passes a chess turn. ACE: `ChessMovePass`.
struct PassChessMove {
    static constexpr MessageKind kind = action_kind(0x026D);
};

/// Offers or withdraws a stalemate. ACE: `ChessStalemate`.
struct OfferStalemate {
    static constexpr MessageKind kind = action_kind(0x026E);
    bool on = false;
};

}  // namespace c2s

}  // namespace acdream::net
