#pragma once

#include <acdream/scene/scene.hpp>

namespace acdream::scene {

/// A Scene as it was at one moment, for another thread to draw while the original goes on changing.
/// Keep two and use them in turn: a renderer knows them all for the same scene, and uploads only changes.
class Snapshot {
public:
    /// Copies what has changed since it last took `scene`. No other thread may be using either meanwhile.
    void take(const Scene& scene);
    /// Empty until the first `take`. The original's instance handles are good in it.
    [[nodiscard]] const Scene& scene() const { return copy_; }

private:
    Scene copy_;
};

}  // namespace acdream::scene
