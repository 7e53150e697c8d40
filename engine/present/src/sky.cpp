#include <acdream/present/sky.hpp>

namespace acdream::present {

scene::SkyOptions sky_options(const client::State& state) {
    // A server names only the color. The tints and distances are ours.
    const auto fog = [](const Vec3& color, float end = 100) {
        return scene::SkyOptions{.fog = world::SkyFog{0, end, color}};
    };
    switch (state.fog) {
    case client::Fog::red: return fog({0.6F, 0, 0});
    case client::Fog::blue: return fog({0, 0.1F, 0.6F});
    case client::Fog::white: return fog({0.85F, 0.85F, 0.85F});
    case client::Fog::green: return fog({0, 0.5F, 0.1F});
    case client::Fog::black: return fog(Vec3::Zero());
    case client::Fog::deep_black: return fog(Vec3::Zero(), 40);
    case client::Fog::none: break;
    }
    return {};
}

}  // namespace acdream::present
