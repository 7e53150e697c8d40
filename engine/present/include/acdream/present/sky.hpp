#pragma once

#include <acdream/client/state.hpp>
#include <acdream/scene/sky.hpp>

namespace acdream::present {

/// Returns options for `Sky::set_options` with the fog that the server has set, if any. The date for
/// `Sky::update` is `world::date_at(region.calendar, state.server_time)`.
[[nodiscard]] scene::SkyOptions sky_options(const client::State& state);

}  // namespace acdream::present
