#pragma once

#include <acdream/scene/scene.hpp>

namespace acdream::scene {

/// A copy of a Scene, for a render thread to draw while the original goes on changing. Keep two and
/// alternate: a renderer recognises them as one scene, and uploads only changes.
class Snapshot {
public:
    /// Copies what has changed since it last took `scene`. No other thread may be using either meanwhile.
    void take(const Scene& scene);
    /// The copy, which is empty until the first `take`. The original's instance handles are valid in it.
    [[nodiscard]] const Scene& scene() const { return copy_; }

private:
    Scene copy_;
};

}  // namespace acdream::scene
