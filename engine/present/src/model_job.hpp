#pragma once

#include <acdream/client/object.hpp>
#include <acdream/scene/model.hpp>
#include <acdream/world/shapes.hpp>

#include <memory>
#include <string>

namespace acdream::present {

/// An object's model with its appearance applied, and its bounding sphere.
struct LoadedModel {
    std::shared_ptr<const scene::Model> model;  ///< Null if the dats lack it.
    world::Sphere bounds;                       ///< In the object's space, scaled.
};

/// A handle on the loading of one look. Dropping the handle cancels the load.
using ModelRequest = std::shared_ptr<const client::Look>;

/// A job for a world::JobQueue that loads an object's model.
struct ModelJob {
    client::ObjectId object{};
    std::weak_ptr<const client::Look> request;
    bool is_creature = false;
    bool placeholders = false;  ///< As PresenterOptions::placeholders.
    LoadedModel result;

    void run(const world::Assets& assets);
    [[nodiscard]] std::string name() const;
};

}  // namespace acdream::present
