#pragma once

#include <acdream/dat/property_types.hpp>
#include <acdream/dat/record.hpp>

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace acdream::test {

/// A member's value, in a form that can be compared with its label's.
struct Found {
    std::string text;

    Found(std::string value) : text{std::move(value)} {}
    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    Found(Number value) : text{std::to_string(static_cast<long long>(value))} {}
    template <class Record>
    Found(Id<Record> id) : Found{id.value} {}
    Found(CellId id) : Found{id.value} {}
    Found(dat::Color color) : Found{color.argb()} {}
    Found(const PackedVec3& vector) : Found{vector.x} {}
    Found(const PackedFrame& frame) : Found{frame.origin} {}
};

/// Bytes laid out without the engine's help, in which each field that has a name has a value of its own.
/// A layout is words such as `Radius:f` (a label), `2:u` (a constant), `0:f*256` (repeated) and `|`
/// (padding). The types are b, w, u and q for 1 to 8 bytes; f and d for reals; v and F for a vector and a
/// frame; and s, o, p and x for padded, scrambled, packed and UTF-16 text.
class Labelled {
public:
    explicit Labelled(std::string_view layout);

    [[nodiscard]] const dat::Bytes& bytes() const { return bytes_; }
    /// Checks that each label's value was found in the member beside it, and that no label is left out.
    void expect(const std::vector<std::pair<std::string, Found>>& members) const;

private:
    void add_number(char type, std::uint64_t value);
    void add_text(char type, const std::string& text);
    void pad();

    dat::Bytes bytes_;
    std::map<std::string, std::string> labels_;
};

/// A record of one type, labelled with the names that DatReaderWriter's dats.xml gives its fields.
struct Sample {
    std::string_view type;
    std::string_view layout;
    void (*check)(const Labelled&);
    /// For a type that ends in a list with no count: from how many bytes on it is whole.
    std::size_t whole_from = std::string_view::npos;
};

[[nodiscard]] std::span<const Sample> samples();
/// Those of the types that the client does not use. `samples` includes them.
[[nodiscard]] std::span<const Sample> auxiliary_samples();
/// The samples' master property list, in which each id from 1 to 21 has the type of that number.
[[nodiscard]] const dat::PropertyTypes& sample_property_types();

}  // namespace acdream::test
