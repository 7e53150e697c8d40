#pragma once

#include <acdream/render-gl/camera.hpp>
#include <acdream/viewer/world_view.hpp>

/// One model with its effects and sounds, and a camera that orbits it.
class ModelView {
public:
    explicit ModelView(const acdream::world::Assets& assets);

    /// Shows another model. False, with a log line, if it cannot be read.
    bool show(acdream::dat::ModelId id);
    void dress(const acdream::scene::Appearance& appearance);
    /// Starts again in a table's default state. The result lasts until the next `show` or `animate`.
    acdream::world::Sequencer& animate(acdream::Id<acdream::dat::MotionTable> table);

    void turn(float right, float up) { camera_.turn(right, up); }
    void zoom(float factor);
    void update(float seconds);

    [[nodiscard]] const acdream::scene::Model& model() const { return *model_; }
    [[nodiscard]] const acdream::scene::Scene& scene() const { return world_.scene(); }
    [[nodiscard]] const acdream::render::Camera& camera() const { return camera_; }

private:
    acdream::viewer::WorldView world_;
    std::shared_ptr<const acdream::scene::Model> model_;
    acdream::scene::Instance instance_;
    acdream::render::Camera camera_;
    acdream::Position center_;
    float distance_ = 1;
};
