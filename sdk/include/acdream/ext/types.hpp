/// @file
/// What the wrappers of the game's extensions share. They give copies, which may be kept for as long as you
/// like: each is its C struct, with `std::string` in place of `const char*`.
#pragma once

#include <acdream/ext/types.h>
#include <acdream/plugin.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace acdream::sdk {

using ObjectId = acdream_object_id;
using Position = acdream_position;
using Vector = acdream_vector;

/// Gives the distance between two positions, in metres.
[[nodiscard]] inline float distance(const Position& from, const Position& to) {
    const Vector way = acdream_way(from, to);
    return std::hypot(way.x, way.y, way.z);
}

/// The heading from one place to another: degrees clockwise from north, 0 up to 360.
[[nodiscard]] inline float bearing(const Position& from, const Position& to) {
    constexpr float degrees_per_radian = 57.2957795F;
    const Vector way = acdream_way(from, to);
    return std::fmod(std::atan2(way.x, way.y) * degrees_per_radian + 360, 360.0F);
}

namespace detail {

/// The base of a copy, whose strings hide the C struct's pointers.
template <class Struct>
struct Copy : Struct {
    using Original = Struct;

    Copy() : Struct{} {}
    explicit Copy(const Struct& original) : Struct{original} {}

protected:
    static std::string take(const char*& pointer) {
        const char* taken = std::exchange(pointer, "");
        return taken == nullptr ? "" : taken;
    }
};

/// An extension whose functions fill in what they are given.
template <class Table>
class Source : public Extension<Table> {
protected:
    Source(Host& owner, const char* name, std::uint32_t version) : Extension<Table>{owner, name, version} {}

    template <class Value, class Function, class... Args>
    std::optional<Value> one(Function function, Args... args) const {
        auto out = sized<typename Value::Original>();
        if (!this->call(function, args..., &out)) return std::nullopt;
        return Value{out};
    }
    /// Collects the results for index 0, 1 and so on, until there is none.
    template <class Value, class Function, class... Args>
    std::vector<Value> all(Function function, Args... args) const {
        std::vector<Value> found;
        while (auto next = one<Value>(function, args..., static_cast<std::uint32_t>(found.size())))
            found.push_back(std::move(*next));
        return found;
    }
    /// Gets a result that has no `struct_size`.
    template <class Value, class Function, class... Args>
    std::optional<Value> plain(Function function, Args... args) const {
        Value out{};
        if (!this->call(function, args..., &out)) return std::nullopt;
        return out;
    }
    /// Gets the result of a function that takes `out, capacity` last and returns the whole length.
    template <class Container, class Function, class... Args>
    Container buffer(Function function, Args... args) const {
        Container out(256, typename Container::value_type{});
        std::size_t size = this->call(function, args..., out.data(), out.size());
        if (size >= out.size()) {
            out.resize(size + 1);  // Text ends in a zero.
            size = this->call(function, args..., out.data(), out.size());
        }
        out.resize(size);
        return out;
    }
};

/// Turns a function of a copy into one of a pointer to its C struct.
template <class Value, class Function>
auto on_copy(Function function) {
    return [held = std::move(function)](const typename Value::Original* original) mutable {
        return held(Value{*original});
    };
}

}  // namespace detail

/// A line of chat.
struct ChatLine : detail::Copy<acdream_chat_line> {
    using Copy::Copy;
    std::string line = take(Original::line), text = take(Original::text), speaker = take(Original::speaker);
};

}  // namespace acdream::sdk
