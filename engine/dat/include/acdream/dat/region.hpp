#pragma once

#include <acdream/dat/record.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace acdream::dat {

/// A named hour of Dereth's day.
struct TimeOfDay {
    float start = 0;  ///< A fraction of the day; 0 is midnight.
    bool is_night = false;
    std::string name;
};

/// A named month of Dereth's year.
struct Season {
    std::uint32_t start_day = 0;
    std::string name;
};

/// Dereth's calendar. ACE: `GameTime`.
struct Calendar {
    double zero_time_of_year = 0;  ///< Seconds added to the server's time.
    std::uint32_t zero_year = 0;
    float day_length = 0;  ///< Seconds.
    std::uint32_t days_per_year = 0;
    std::string year_spec;
    std::vector<TimeOfDay> times_of_day;
    std::vector<std::string> days_of_week;
    std::vector<Season> seasons;
};

/// A model centred on the camera. Times are fractions of the day; angles are degrees.
struct SkyObject {
    static constexpr std::uint32_t after_landscape = 0x1;
    static constexpr std::uint32_t hidden_by_override = 0x2;
    static constexpr std::uint32_t weather = 0x4;
    static constexpr std::uint32_t follows_height = 0x8;

    float begin_time = 0;
    float end_time = 0;
    float begin_angle = 0;
    float end_angle = 0;
    float texture_velocity_x = 0;
    float texture_velocity_y = 0;
    ModelId model;
    Id<PhysicsScript> script;
    std::uint32_t properties = 0;
};

/// A keyframe's change to a sky object. The last three are percentages, and -1 leaves one alone.
struct SkyReplacement {
    std::uint32_t object_index = 0;
    ModelId model;
    float rotate = 0;
    float transparent = -1;
    float luminosity = -1;
    float max_bright = -1;
};

/// The lighting and fog at one time of day. ACE: `SkyTimeOfDay`.
struct SkyKeyframe {
    float begin = 0;  ///< A fraction of the day.
    float sun_brightness = 0;
    float sun_heading = 0;  ///< Degrees.
    float sun_pitch = 0;
    Color sun_color;
    float ambient_brightness = 0;
    Color ambient_color;
    float fog_start = 0;  ///< Metres.
    float fog_end = 0;
    Color fog_color;
    std::uint32_t fog_mode = 0;  ///< 0 is no fog.
    std::vector<SkyReplacement> replacements;
};

/// One kind of day, such as "Rainy".
struct DayGroup {
    float chance = 0;
    std::string name;
    std::vector<SkyObject> objects;
    std::vector<SkyKeyframe> keyframes;
};

/// The sky for each kind of day. ACE: `SkyDesc`.
struct Sky {
    double tick_size = 0;  ///< Seconds between updates.
    double light_tick_size = 0;
    std::vector<DayGroup> day_groups;
};

/// An outdoor ambient sound, and how often it plays.
struct AmbientSound {
    std::uint32_t sound_type = 0;  ///< A key of SoundTable::sounds.
    float volume = 0;
    float base_chance = 0;
    float min_rate = 0;
    float max_rate = 0;
};

/// The ambient sounds of one scene type.
struct AmbientTable {
    Id<SoundTable> sound_table;
    std::vector<AmbientSound> sounds;
};

/// The scenery and ambient sounds that a terrain vertex can have.
struct SceneType {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    std::uint32_t ambient_index = none;  ///< Into Region::ambient_tables.
    std::vector<Id<SceneryList>> scenes;
};

/// A kind of terrain, such as grassland.
struct TerrainType {
    std::string name;
    Color color;
    std::vector<std::uint32_t> scene_types;  ///< For each scene slot, an index into Region::scene_types.
};

/// A mask that blends terrain textures.
struct AlphaMap {
    std::uint32_t code = 0;  ///< The corners that it covers: SW 1, SE 2, NE 4, NW 8.
    Id<SurfaceTexture> texture;
};

/// The textures and colour variation of one terrain type.
struct TerrainTexture {
    static constexpr std::uint32_t road_type = 32;

    std::uint32_t terrain_type = 0;
    Id<SurfaceTexture> texture;
    std::uint32_t tiling = 1;  ///< Repeats across a cell.
    std::uint32_t max_vertex_brightness = 0;
    std::uint32_t min_vertex_brightness = 0;
    std::uint32_t max_vertex_saturation = 0;
    std::uint32_t min_vertex_saturation = 0;
    std::uint32_t max_vertex_hue = 0;
    std::uint32_t min_vertex_hue = 0;
    std::uint32_t detail_tiling = 1;
    Id<SurfaceTexture> detail_texture;
};

/// The textures and masks that terrain is painted from.
struct TexMerge {
    std::uint32_t base_texture_size = 0;
    std::vector<AlphaMap> corner_maps;
    std::vector<AlphaMap> side_maps;
    std::vector<AlphaMap> road_maps;
    std::vector<TerrainTexture> textures;  ///< Search by `terrain_type`; the order means nothing.
};

/// The region's map images and test settings.
struct RegionMisc {
    std::uint32_t version = 0;
    Id<RenderSurface> game_map;
    Id<RenderSurface> autotest_map;
    std::uint32_t autotest_map_size = 0;
    std::uint32_t clear_cell = 0;
    std::uint32_t clear_monster = 0;
};

/// The world's constants: heights, calendar, sky, terrain textures and scenery.
struct Region {
    static constexpr RecordKind kind{"Region", 0x13000000, 0x1300FFFF};
    static constexpr std::uint32_t has_sounds = 0x1;
    static constexpr std::uint32_t has_scenes = 0x2;
    static constexpr std::uint32_t has_sky = 0x10;
    static constexpr std::uint32_t has_misc = 0x200;

    Id<Region> id{kind.first};
    std::uint32_t number = 1;
    std::uint32_t version = 0;
    std::string name;
    std::int32_t blocks_long = map_blocks;
    std::int32_t blocks_wide = map_blocks;
    float square_length = cell_size;
    std::int32_t cells_per_block = block_cells;
    std::int32_t vertices_per_cell = 1;
    float max_object_height = 0;
    float sky_height = 0;
    float road_width = 5;
    std::array<float, 256> height_table{};  ///< Metres.
    Calendar calendar;
    std::uint32_t parts = 0;  ///< The `has_` bits.
    Sky sky;
    std::vector<AmbientTable> ambient_tables;
    std::vector<SceneType> scene_types;
    std::vector<TerrainType> terrain_types;
    std::uint32_t land_surface_type = 0;
    TexMerge tex_merge;
    RegionMisc misc;
};

/// The one Region that the game uses.
inline constexpr Id<Region> region_id{Region::kind.first};

}  // namespace acdream::dat
