#pragma once

#include <acdream/physics/world.hpp>
#include <acdream/plugin-abi/extensions.hpp>

#include <memory>

namespace acdream::plugin {

struct DatTables;

/// The context of the dats, spells and collision extensions. It refers to what it is made from, as a client
/// replaces both when its dats are patched.
struct QueryContext {
    const world::Assets& assets;
    physics::World& physics;
    std::shared_ptr<const DatTables>
        tables;  ///< The last used, which hold the strings that a plugin was given.

    void add_to(Extensions& extensions);
};

}  // namespace acdream::plugin
