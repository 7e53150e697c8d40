/// @file
/// The tables of spells and components, for C++. spells.h describes each function.
#pragma once

#include <acdream/ext/spells.h>
#include <acdream/ext/types.hpp>

namespace acdream::sdk {

/// An entry of the spell table.
struct Spell : detail::Copy<acdream_spell> {
    using Copy::Copy;
    std::string name = take(Original::name), description = take(Original::description);
};
/// An entry of the component table.
struct Component : detail::Copy<acdream_component> {
    using Copy::Copy;
    std::string name = take(Original::name), words = take(Original::words);
};

/// Reads the tables of spells and components.
class Spells : public detail::Source<acdream_ext_spells> {
public:
    static constexpr const char* extension_name = ACDREAM_EXT_SPELLS;
    static constexpr std::uint32_t extension_version = ACDREAM_EXT_SPELLS_VERSION;
    explicit Spells(Host& owner) : Source{owner, extension_name, extension_version} {}

    [[nodiscard]] std::vector<std::uint32_t> list() const {
        return buffer<std::vector<std::uint32_t>>(table().list);
    }
    [[nodiscard]] std::optional<Spell> spell(std::uint32_t id) const {
        return one<Spell>(table().get_spell, id);
    }
    [[nodiscard]] std::optional<Component> component(std::uint32_t id) const {
        return one<Component>(table().get_component, id);
    }
    /// Finds a spell by its name, in any letter case.
    [[nodiscard]] std::optional<Spell> find(const std::string& name) const {
        return spell(call(table().find, name.c_str()));
    }
};

}  // namespace acdream::sdk
