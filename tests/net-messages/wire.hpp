#pragma once

#include <acdream/net-json/describe.hpp>
#include <acdream/net/messages.hpp>

#include <gtest/gtest.h>

#include <cstring>
#include <string_view>

namespace acdream::net {

/// Spells out a message by hand, in the order of the server's own writer or reader.
struct Wire {
    Bytes bytes;

    static Wire message(std::uint32_t opcode) { return Wire{}.u32({opcode}); }
    static Wire event(std::uint32_t type) { return Wire{}.u32({0xF7B0, 0x50000001, 9, type}); }
    static Wire action(std::uint32_t type) { return Wire{}.u32({0xF7B1, 9, type}); }

    Wire& u8(std::initializer_list<std::uint8_t> values) { return add(values); }
    Wire& u16(std::initializer_list<std::uint16_t> values) { return add(values); }
    Wire& u32(std::initializer_list<std::uint32_t> values) { return add(values); }
    Wire& f32(std::initializer_list<float> values) { return add(values); }
    Wire& f64(std::initializer_list<double> values) { return add(values); }
    Wire& align() {
        bytes.resize((bytes.size() + 3) / 4 * 4);
        return *this;
    }
    Wire& text(std::string_view text) {
        u16({static_cast<std::uint16_t>(text.size())});
        for (const char letter : text) add({letter});
        return align();
    }
    /// Cell 0xA9B40019, origin 1 2 3, rotation 4 5 6 7.
    Wire& position() { return u32({0xA9B40019}).f32({1, 2, 3, 4, 5, 6, 7}); }

    /// Decodes, and expects that encoding gives the same bytes.
    template <class Message>
    [[nodiscard]] Message as() const {
        Message message;
        round_trip(Message::kind, detail::walk<Message>, &message);
        return message;
    }

private:
    void round_trip(MessageKind kind, detail::Walk list, void* message) const {
        const auto read = detail::read_message(bytes, kind, list, message);
        ASSERT_TRUE(read) << read.error().message;
        EXPECT_EQ(detail::write_message(kind, peek_envelope(bytes), list, message).value(), bytes);
    }

    template <class Number>
    Wire& add(std::initializer_list<Number> values) {
        const std::size_t size = values.size() * sizeof(Number);
        bytes.resize(bytes.size() + size);
        std::memcpy(&bytes[bytes.size() - size], values.begin(), size);
        return *this;
    }
};

/// Members as one list, to be compared in one assertion.
using Values = std::vector<double>;

template <class Member>
double as_number(const Member& member) {
    if constexpr (requires { member.has_value(); }) {
        return member ? as_number(*member) : -999;
    } else if constexpr (std::is_class_v<Member>) {
        return member.value;
    } else {
        return static_cast<double>(member);
    }
}

Values values(const auto&... members) {
    return {as_number(members)...};
}

/// 1, 2, 3 and so on.
inline Values counting(std::size_t count) {
    Values list;
    while (list.size() < count) list.push_back(static_cast<double>(list.size() + 1));
    return list;
}

inline void expect_usual_position(const WorldPosition& position) {
    const auto& [origin, rotation] = position.frame;
    EXPECT_EQ(position.cell.value, 0xA9B40019);
    EXPECT_EQ(values(origin.x, origin.y, origin.z, rotation.w, rotation.x, rotation.y, rotation.z),
              counting(7));
}

}  // namespace acdream::net
