#pragma once

#include <acdream/base/bytes.hpp>

#include <algorithm>
#include <cstring>

namespace acdream::fuzz {

/// One record, datagram or message of an input that holds several. Each target says what its tag means.
struct Piece {
    /// The tag and three bytes of length.
    static constexpr std::size_t header_size = 4;

    std::uint8_t tag = 0;
    Bytes bytes;
};

/// Any bytes are a list of pieces: the last may be shorter than it says.
inline std::vector<Piece> split_pieces(ByteView input) {
    std::vector<Piece> pieces;
    while (input.size() >= Piece::header_size) {
        const ByteView rest = input.subspan(Piece::header_size);
        const std::size_t size =
            std::min<std::size_t>(input[1] | input[2] << 8 | input[3] << 16, rest.size());
        pieces.push_back({input[0], {rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(size)}});
        input = rest.subspan(size);
    }
    return pieces;
}

inline Bytes join_pieces(const std::vector<Piece>& pieces) {
    Bytes input;
    for (const Piece& piece : pieces) {
        input.push_back(piece.tag);
        for (const int shift : {0, 8, 16})
            input.push_back(static_cast<std::uint8_t>(piece.bytes.size() >> shift));
        input.insert(input.end(), piece.bytes.begin(), piece.bytes.end());
    }
    return input;
}

/// In the tag of a datagram or message. The bits above these are time that passes after it.
namespace tag {
inline constexpr std::uint8_t from_client = 1, second_port = 2, unfixed = 4;
inline constexpr int time_shift = 3;
}  // namespace tag

}  // namespace acdream::fuzz
