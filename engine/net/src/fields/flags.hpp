#pragma once

#include "fields/io.hpp"

// Words that describe what follows them. Writing fills them in afterwards.

namespace acdream::net::detail {

template <class Value>
[[nodiscard]] bool filled(const Value& value) {
    if constexpr (requires { value.has_value(); }) {
        return value.has_value();
    } else if constexpr (requires { value.buckets; }) {
        return !value.empty() || value.buckets;
    } else if constexpr (requires { value.empty(); }) {
        return !value.empty();
    } else {
        return value != Value{};
    }
}

/// A word of flags. A filled member sets its flag; `other` keeps the flags that no member accounts for.
class Flags {
public:
    /// The flags in `inverted` are stored as 1 for absent.
    Flags(Io& io, const char* name, OtherFlags& other, std::uint32_t inverted = 0);
    /// For a word that the message leaves out.
    Flags(Io& io, OtherFlags& other) : io_{io}, other_{other} {}

    /// A field that is there if `bit` is set. Gives whether it is.
    template <class Value>
    bool operator()(std::uint32_t bit, const char* name, Value& member, Encoding encoding = usual) {
        if (!announce(bit, filled(member))) return false;
        io_(name, member, encoding);
        account(bit, filled(member));
        return true;
    }
    /// A flag that is itself the value.
    void boolean(std::uint32_t bit, bool& member);
    /// A list's size, in the bits from `shift` up.
    std::size_t count(int shift, std::size_t size);

    /// Sets `bit` if writing and `is_filled`. Gives whether it is set.
    bool announce(std::uint32_t bit, bool is_filled);
    /// Takes `bit` out of `other` if reading and `is_filled`.
    void account(std::uint32_t bit, bool is_filled);

private:
    Io& io_;
    OtherFlags& other_;
    std::size_t position_ = 0;
    std::uint32_t inverted_ = 0;
    std::uint32_t bits_ = 0;
};

/// A word that counts the bytes from itself to the call of `end`.
class ByteCount {
public:
    ByteCount(Io& io, const char* name);

    /// The count as it was read. Valid only when reading.
    [[nodiscard]] std::uint32_t stored() const { return stored_; }
    /// Writes a count that is too large by `excess`. Gives the stored count's excess.
    std::int32_t end(std::int32_t excess = 0);

private:
    Io& io_;
    std::uint32_t stored_;
    std::size_t start_;
};

}  // namespace acdream::net::detail
