#pragma once

#include <acdream/plugin-abi/extensions.hpp>
#include <acdream/world/assets.hpp>

#include <memory>

namespace acdream::plugin {

/// The extensions that need no client: dats, spells and collision. `ClientPlugins` has its own.
///
///     plugin::Queries queries{assets};
///     plugin::Host plugins{"plugins", assets.log(), queries.added_to({})};
class Queries {
public:
    explicit Queries(const world::Assets& assets);
    ~Queries();
    Queries(const Queries&) = delete;
    Queries& operator=(const Queries&) = delete;

    /// Adds dats, spells and collision to `extensions`, unless it has them. This must outlive the hosts that
    /// offer them.
    [[nodiscard]] Extensions added_to(Extensions extensions);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::plugin
