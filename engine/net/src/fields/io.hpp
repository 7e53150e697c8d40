#pragma once

#include <acdream/base/detail/field_path.hpp>
#include <acdream/base/table.hpp>
#include <acdream/net/message.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <type_traits>

// The serializer that field lists are written with. A list is a function `fields(io, message)`. There are
// over 300, so each is compiled once and Io chooses at run time between reading and writing; JSON comes from
// a FieldVisitor that follows a read. While writing, the message is really const: a list may assign only if
// `io.reading()`.

namespace acdream::net::detail {

/// How a field is stored. Numbers are little-endian, a bool and a list's count have 32 bits, and text is
/// padded Windows-1252, unless one of these says otherwise.
enum Encoding : std::uint32_t {
    usual,
    hex,       ///< Stored as usual, and shown in hexadecimal.
    one_byte,  ///< A bool.
    utf16,     ///< Text, after a count of one or two bytes.
    packed,    ///< A 32-bit number, in 2 bytes below 0x8000.
    // A dat id, packed less the first of its kind.
    model_id = 0x01000000,
    palette_id = 0x04000000,
    texture_id = 0x05000000,
    icon_id = 0x06000000,
};

/// How a visitor should show a number.
enum class NumberFormat : std::uint8_t { unsigned_integer, integer, real, hex, boolean };

/// Receives each field as it is read. A name is null for an element of a list.
class FieldVisitor {
public:
    virtual void number(const char* name, std::uint64_t bits, std::size_t size, NumberFormat format) = 0;
    virtual void text(const char* name, std::string_view text) = 0;
    virtual void open(const char* name, bool list) = 0;
    virtual void close() = 0;

protected:
    ~FieldVisitor() = default;
};

/// Reads or writes a message's fields, and throws `FieldError` with the field's path on a failure.
class Io : public acdream::detail::FieldPath {
public:
    /// Makes a writer.
    Io() = default;
    /// Makes a reader of `bytes`.
    explicit Io(ByteView bytes) : reading_{true}, source_{bytes} {}

    void set_visitor(FieldVisitor& visitor) { visitor_ = &visitor; }
    [[nodiscard]] bool reading() const { return reading_; }
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] std::size_t left() const { return source_.size() - position_; }
    [[nodiscard]] ByteView unread() const { return source_.subspan(position_); }
    [[nodiscard]] Bytes finish() { return std::move(written_); }

    void operator()(const char* name, std::uint32_t& value, Encoding encoding = usual);
    void operator()(const char* name, bool& value, Encoding encoding = usual);
    void operator()(const char* name, std::string& value, Encoding encoding = usual);
    void operator()(const char* name, ObjectId& id, Encoding = usual) {
        number<4>(name, &id, NumberFormat::hex);
    }
    void operator()(const char* name, CellId& id, Encoding = usual) {
        number<4>(name, &id, NumberFormat::hex);
    }

    template <class Value>
    void operator()(const char* name, Value& value, Encoding encoding = usual) {
        if constexpr (std::is_class_v<Value>) {
            open(name, false);
            fields(*this, value);
            close(name);
        } else {
            constexpr NumberFormat format = std::is_floating_point_v<Value> ? NumberFormat::real
                                            : std::is_signed_v<Value>       ? NumberFormat::integer
                                                                            : NumberFormat::unsigned_integer;
            number<sizeof value>(name, &value, encoding == hex ? NumberFormat::hex : format);
        }
    }

    template <class Element>
    void operator()(const char* name, std::vector<Element>& list, Encoding encoding = usual) {
        elements(name, list, list_count(name, list.size()), encoding);
    }

    template <class Key, class Value>
    void operator()(const char* name, Table<Key, Value>& table, Encoding = usual) {
        hash_table(name, table, 32);
    }
    /// A table that is written with `default_buckets` unless it has a bucket count of its own.
    template <class Key, class Value>
    void hash_table(const char* name, Table<Key, Value>& table, std::uint16_t default_buckets) {
        const std::size_t size = table_count(name, table.size(), table.buckets, default_buckets);
        each(name, table.entries, size, [this](auto& entry) {
            open(nullptr, false);
            (*this)("key", entry.key);
            (*this)("value", entry.value);
            close(nullptr);
        });
    }

    /// An optional that a flag has announced.
    template <class Value>
    void operator()(const char* name, std::optional<Value>& value, Encoding encoding = usual) {
        if (reading_) value = Value{};
        if (!value) fail("a flag announces it, but it is absent", name);
        (*this)(name, *value, encoding);
    }

    template <class Value>
    void maybe(const char* name, std::optional<Value>& value, bool is_there) {
        if (is_there) {
            (*this)(name, value);
        } else if (reading_) {
            value.reset();
        }
    }

    /// A last field that some senders leave out.
    template <class Value>
    void trailing(const char* name, std::optional<Value>& value) {
        maybe(name, value, reading_ ? left() != 0 : value.has_value());
    }

    /// A list whose size is stored apart from it.
    template <class Element>
    void elements(const char* name, std::vector<Element>& list, std::size_t size, Encoding encoding = usual) {
        each(name, list, size, [this, encoding](Element& element) { (*this)(nullptr, element, encoding); });
    }

    /// A list whose size is stored apart from it, and whose elements' fields `visit(element)` lists.
    template <class Element>
    void each(const char* name, std::vector<Element>& list, std::size_t size, const auto& visit) {
        // Nothing is 16 times larger in memory than stored, and so a false count cannot take much memory.
        open_list(name, size, std::max<std::size_t>(1, sizeof(Element) / 16));
        if (reading_) list = std::vector<Element>(size);
        Element* const first = list.data();
        for (std::size_t index = 0; index < size; ++index) {
            at(index);
            visit(first[index]);
        }
        close_list(name);
    }

    /// A list with no count, which ends with the message.
    template <class Element>
    void rest(const char* name, std::vector<Element>& list) {
        open_list(name, 0, 1);
        for (std::size_t index = 0; reading_ ? left() != 0 : index < list.size(); ++index) {
            if (reading_) list.emplace_back();
            at(index);
            (*this)(nullptr, list[index]);
        }
        close_list(name);
    }

    /// A number that follows from other fields: `value` is written. Gives what is stored.
    template <class Number>
    Number derived(const char* name, Number value, Encoding encoding = usual) {
        (*this)(name, value, encoding);
        return value;
    }
    std::size_t count8(const char* name, std::size_t size);
    std::size_t count16(const char* name, std::size_t size);

    /// Bytes that are not interpreted. `size` matters only when reading.
    void blob(const char* name, Bytes& bytes, std::size_t size);
    /// Bytes that are not interpreted, and whose end is found by running `skim` over them.
    void blob(const char* name, Bytes& bytes, void (*skim)(Io&));
    /// Zeros, up to a multiple of 4 bytes from the message's start.
    void align() { pad(-position_ % 4); }
    /// Changes a word that has been written.
    void patch(std::size_t position, std::uint32_t word);

    /// Brackets a group of fields.
    void open(const char* name, bool list);
    void close(const char* name);

private:
    template <std::size_t Size>
    void number(const char* name, void* value, NumberFormat format);
    void copy(const char* name, void* value, std::size_t size);
    void pad(std::size_t size);
    void need(const char* name, std::size_t count, std::size_t each_size) const;
    template <class Number>
    std::size_t count(const char* name, std::size_t size);
    std::size_t list_count(const char* name, std::size_t size);
    std::size_t table_count(const char* name, std::size_t size, std::optional<std::uint16_t>& buckets,
                            std::uint16_t default_buckets);
    void open_list(const char* name, std::size_t size, std::size_t min_element_size);
    void close_list(const char* name);
    void packed_number(const char* name, std::uint32_t& value, std::uint32_t base);
    std::size_t text_length(const char* name, std::size_t size);
    void narrow_text(const char* name, std::string& text);
    void wide_text(const char* name, std::string& text);

    bool reading_ = false;
    ByteView source_;
    std::size_t position_ = 0;
    FieldVisitor* visitor_ = nullptr;
    Bytes written_;
};

/// The opcode, and the rest of an event's or action's header.
void header(Io& io, MessageKind kind, Envelope envelope);

}  // namespace acdream::net::detail
