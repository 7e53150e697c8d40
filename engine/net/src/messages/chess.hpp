#pragma once

#include "messages/common.hpp"

#include <acdream/net/messages/chess.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, ChessSquare& value) {
    io("x", value.x);
    io("y", value.y);
}

inline void fields(Io& io, s2c::ChessJoined& message) {
    io("board", message.board);
    io("team", message.team);
}

inline void fields(Io& io, s2c::ChessStarted& message) {
    io("board", message.board);
    io("first_team", message.first_team);
}

inline void fields(Io& io, s2c::ChessMoveResult& message) {
    io("board", message.board);
    io("result", message.result);
}

inline void fields(Io& io, s2c::ChessOpponentMoved& message) {
    io("board", message.board);
    io("team", message.team);
    io("type", message.type);
    io("player", message.player);
    if (message.type == ChessMoveType::from_to) io("from", message.from);
    if (message.type == ChessMoveType::from_to || message.type == ChessMoveType::grid) io("to", message.to);
    if (message.type == ChessMoveType::selected_piece) io("piece", message.piece);
}

inline void fields(Io& io, s2c::ChessStalemateOffered& message) {
    io("board", message.board);
    io("team", message.team);
    io("on", message.on);
}

inline void fields(Io& io, s2c::ChessOver& message) {
    io("board", message.board);
    io("winner", message.winner);
}

inline void fields(Io& io, c2s::JoinChess& message) {
    io("board", message.board);
    io("team", message.team);
}

inline void fields(Io& io, c2s::MoveChessPiece& message) {
    io("from", message.from);
    io("to", message.to);
}

inline void fields(Io& io, c2s::OfferStalemate& message) {
    io("on", message.on);
}

}  // namespace acdream::net::detail
