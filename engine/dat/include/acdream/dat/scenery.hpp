#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// How one model is scattered round a terrain vertex.
struct SceneryObject {
    ModelId model;
    PackedFrame base;
    float frequency = 1;
    float displace_x = 0;  ///< Metres.
    float displace_y = 0;
    float min_scale = 1;
    float max_scale = 1;
    float max_rotation = 0;  ///< Degrees.
    float min_slope = 0;     ///< Limits on the z of the terrain's normal.
    float max_slope = 1;
    std::int32_t align = 0;  ///< Other than 0: it faces uphill.
    std::int32_t orient = 0;
    std::uint32_t weenie = 0;  ///< Other than 0: the server places it, not the client.
};

/// The scenery that is scattered round a terrain vertex. Other tools call it a Scene.
struct SceneryList {
    static constexpr RecordKind kind{"Scene", 0x12000000, 0x1200FFFF};

    Id<SceneryList> id;
    std::vector<SceneryObject> objects;
};

}  // namespace acdream::dat
