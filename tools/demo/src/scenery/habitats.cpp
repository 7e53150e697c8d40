#include "scenery/habitats.hpp"

#include "authoring/noise.hpp"
#include "authoring/sounds.hpp"
#include "terrain/landblocks.hpp"
#include "terrain/terrain_types.hpp"

#include <acdream/dat/scenery.hpp>

#include <cmath>

namespace acdream::demo {
namespace {

/// Indices of the region's ambient tables.
enum Ambience : std::uint8_t { windy, birds, brook, surf };

struct Scatter {
    dat::ModelId model;
    float count;  ///< The mean number round each vertex.
    float smallest = 0.8F, largest = 1.35F;
};

struct Habitat {
    TerrainKind ground;
    Ambience ambience;
    std::vector<Scatter> scatter;
};

std::vector<Habitat> habitats_of(const Flora& f) {
    return {
        {TerrainKind::grass,
         birds,
         {{f.oak, 0.16F}, {f.poplar, 0.08F}, {f.bush, 0.6F}, {f.tussock, 5}, {f.boulder, 0.15F}}},
        {TerrainKind::meadow, birds, {{f.birch, 0.2F}, {f.blossom, 0.05F}, {f.bush, 0.3F}, {f.flowers, 6}}},
        {TerrainKind::heath, windy, {{f.birch, 0.1F}, {f.bush, 1.2F}, {f.tussock, 4}, {f.boulder, 0.5F}}},
        {TerrainKind::field, birds, {{f.wheat, 22}}},
        {TerrainKind::woods,
         birds,
         {{f.oak, 2.4F},
          {f.maple, 0.5F},
          {f.birch, 0.9F},
          {f.pine, 0.4F},
          {f.bush, 1.5F},
          {f.tussock, 3},
          {f.boulder, 0.3F}}},
        {TerrainKind::pinewoods,
         birds,
         {{f.pine, 4, 0.7F, 1.4F}, {f.birch, 0.15F}, {f.bush, 0.5F}, {f.boulder, 0.4F}}},
        {TerrainKind::marsh, brook, {{f.reeds, 6}, {f.bush, 0.6F}, {f.poplar, 0.15F}}},
        {TerrainKind::scree, windy, {{f.pine, 0.7F, 0.5F, 1}, {f.boulder, 1}, {f.crag, 0.3F}}},
        {TerrainKind::rock, windy, {{f.crag, 0.3F, 0.7F, 2}}},
        {TerrainKind::sandstone, windy, {{f.boulder, 0.4F}}},
        {TerrainKind::dirt, windy, {{f.tussock, 2}, {f.boulder, 0.4F}}},
        {TerrainKind::desert, windy, {{f.palm, 0.03F}, {f.crag, 0.05F}}},
        {TerrainKind::sand, surf, {{f.palm, 0.25F}, {f.boulder, 0.15F}}},
        {TerrainKind::snow, windy, {}},
        {TerrainKind::river, brook, {}},
        {TerrainKind::lake, brook, {}},
        {TerrainKind::shallows, surf, {}},
        {TerrainKind::sea, surf, {}},
        {TerrainKind::deep_sea, surf, {}},
    };
}

/// Retail's draws for neighbouring entries are related, so each entry has a random spot of its own.
Id<dat::SceneryList> add_scene(DatBuilder& dats, const std::vector<Scatter>& scatter, Random& random) {
    constexpr float displacement = 5;
    constexpr float reach = 0.55F * cell_size;
    const auto spot = [&random] { return random.between(-reach, reach - displacement); };
    dat::SceneryList scene;
    for (const Scatter& kind : scatter) {
        const float entries = std::ceil(kind.count * 1.25F);
        for (int entry = 0; entry < static_cast<int>(entries); ++entry)
            scene.objects.push_back({.model = kind.model,
                                     .base = {.origin = {spot(), spot(), 0}},
                                     .frequency = kind.count / entries,
                                     .displace_x = displacement,
                                     .displace_y = displacement,
                                     .min_scale = kind.smallest,
                                     .max_scale = kind.largest,
                                     .max_rotation = 360,
                                     .min_slope = 0.7F});
    }
    return dats.add(std::move(scene));
}

std::vector<dat::AmbientTable> add_ambience(DatBuilder& dats) {
    enum Sound : std::uint8_t { wind = sounds::first_ambient, song, water, waves, gull };
    dat::SoundTable table;
    sounds::add_choices(table, wind, {sounds::wind(dats)});
    sounds::add_choices(table, song,
                        {sounds::birdsong(dats, 1), sounds::birdsong(dats, 2), sounds::birdsong(dats, 3)});
    sounds::add_choices(table, water, {sounds::brook(dats)});
    sounds::add_choices(table, waves, {sounds::surf(dats)});
    sounds::add_choices(table, gull, {sounds::cry(dats, 0.5F, 1150, 0.7F, 0.2F)});
    const auto id = dats.add(std::move(table));
    // A base chance of 0 makes a sound continuous.
    const auto steady = [](Sound sound, float volume) {
        constexpr float interval = sounds::steady_seconds - 0.5F;
        return dat::AmbientSound{sound, volume, 0, interval, interval};
    };
    return {{id, {steady(wind, 0.4F)}},
            {id, {steady(wind, 0.12F), {song, 0.5F, 0.6F, 2, 7}}},
            {id, {steady(water, 0.5F)}},
            {id, {steady(waves, 0.6F), {gull, 0.4F, 0.5F, 4, 12}}}};
}

}  // namespace

void add_habitats(DatBuilder& dats, const Flora& flora, dat::Region& region) {
    constexpr std::size_t scene_slots = 32;
    region.ambient_tables = add_ambience(dats);
    // The first scene types bear nothing, and differ only in their sounds.
    for (const Ambience ambience : {windy, birds, brook, surf}) region.scene_types.push_back({ambience});
    for (dat::TerrainType& type : region.terrain_types) type.scene_types.assign(scene_slots, windy);

    Random random{60};
    for (const Habitat& habitat : habitats_of(flora)) {
        auto& slots = region.terrain_types[static_cast<std::size_t>(habitat.ground)].scene_types;
        slots[bare_slot] = slots[overgrown_slot] = habitat.ambience;
        if (habitat.scatter.empty()) continue;
        slots[overgrown_slot] = static_cast<std::uint32_t>(region.scene_types.size());
        dat::SceneType& type = region.scene_types.emplace_back(dat::SceneType{habitat.ambience});
        for (int variant = 0; variant < 4; ++variant)
            type.scenes.push_back(add_scene(dats, habitat.scatter, random));
    }
}

}  // namespace acdream::demo
