#pragma once

#include <acdream/net/messages/common.hpp>

// Chess. A team is 0 for white or 1 for black.

namespace acdream::net {

struct ChessSquare {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

namespace s2c {

struct ChessJoined {
    static constexpr MessageKind kind = event_kind(0x0281);
    ObjectId board;
    std::int32_t team = 0;  ///< -1 if refused.
};

struct ChessStarted {
    static constexpr MessageKind kind = event_kind(0x0282);
    ObjectId board;
    std::int32_t first_team = 0;
};

struct ChessMoveResult {
    static constexpr MessageKind kind = event_kind(0x0283);
    ObjectId board;
    std::int32_t result = 0;
};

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

struct ChessStalemateOffered {
    static constexpr MessageKind kind = event_kind(0x0285);
    ObjectId board;
    std::int32_t team = 0;
    bool on = false;
};

struct ChessOver {
    static constexpr MessageKind kind = event_kind(0x028C);
    ObjectId board;
    std::int32_t winner = 0;
};

}  // namespace s2c

namespace c2s {

struct JoinChess {
    static constexpr MessageKind kind = action_kind(0x0269);
    ObjectId board;
    std::int32_t team = -1;
};

struct QuitChess {
    static constexpr MessageKind kind = action_kind(0x026A);
};

struct MoveChessPiece {
    static constexpr MessageKind kind = action_kind(0x026B);
    ChessSquare from;
    ChessSquare to;
};

struct PassChessMove {
    static constexpr MessageKind kind = action_kind(0x026D);
};

struct OfferStalemate {
    static constexpr MessageKind kind = action_kind(0x026E);
    bool on = false;
};

}  // namespace c2s

}  // namespace acdream::net
