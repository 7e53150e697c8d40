#include "town/settlements.hpp"

#include "authoring/model.hpp"
#include "creatures/animals.hpp"
#include "creatures/people.hpp"
#include "terrain/geography.hpp"
#include "terrain/landblocks.hpp"
#include "town/dungeon.hpp"
#include "town/house.hpp"

#include <acdream/demo/landmarks.hpp>

#include <cmath>

// Positions are metres from the corner of the town's block. Its streets are x = 96 and y = 120.

namespace acdream::demo {
namespace {

struct Plot {
    float x, y, heading = 0;
};

class Sites {
public:
    dat::LandblockInfo& town() { return block(town_block); }

    void put(dat::ModelId model, const Frame& frame) {
        const Position position = outdoor_position(town_block, frame);
        block(position.cell.block()).objects.push_back({model, pack(position.frame)});
    }
    /// On the ground, which must be level there unless the plot is a vertex.
    void stand(dat::ModelId model, std::initializer_list<Plot> plots, float lift = 0) {
        for (const Plot& plot : plots)
            put(model, at(plot.x, plot.y, ground_height(plot.x, plot.y) + lift, plot.heading));
    }

    std::map<LandblockId, dat::LandblockInfo> blocks;

private:
    dat::LandblockInfo& block(LandblockId id) {
        return blocks.try_emplace(id, dat::LandblockInfo{id}).first->second;
    }
};

/// Floors and shadows lie this far above the ground.
constexpr float clearance = 0.02F;

void build_houses(DatBuilder& dats, const TownMaterials& materials, const Props& props, Sites& sites) {
    const auto build = [&](const HouseStyle& style, std::initializer_list<Plot> plots) {
        const House house{dats, materials, props, style};
        for (const Plot& plot : plots)
            house.place(dats, at(plot.x, plot.y, town_height + clearance, plot.heading), sites.town());
    };
    const auto& [white, ochre, rose] = materials.plasters;
    // The inn comes first, as landmarks.hpp names its cells.
    build({5.5F, 5, white, materials.tiles, true, false, true}, {{131, 132}});
    build({4, 4, ochre, materials.tiles, true, true}, {{77.5F, 135, 270}, {114.5F, 153, 90}, {152, 131}});
    build({5, 3.6F, white, materials.slates, true}, {{77.5F, 155, 270}, {114.5F, 105, 90}, {63, 130}});
    build({4, 4, rose, materials.slates, true, true}, {{114.5F, 133, 90}, {133, 109, 180}});
    build({4.6F, 3.4F, white, materials.thatch}, {{78, 106, 270}, {40, 130}, {155, 109, 180}, {107, 86, 90}});
    build({3.8F, 4.2F, ochre, materials.tiles, false, true}, {{60, 109, 180}, {84, 88, 270}});
}

void furnish_streets(const Props& props, const Monuments& monuments, Sites& sites) {
    sites.stand(monuments.statue, {{96, 120, 180}});
    sites.stand(monuments.fountain, {{96, 144}});
    sites.stand(monuments.crystal, {{104, 164}});
    sites.stand(monuments.tower, {{134, 158}});
    sites.stand(monuments.windmill, {{36, 160, 155}});
    sites.stand(props.torch, {{91.5F, 110},
                              {100.5F, 110},
                              {85, 115.5F},
                              {107, 115.5F},
                              {91, 152},
                              {101, 152},
                              {128.5F, 125},
                              {133.5F, 125}});
    sites.stand(props.banner, {{91, 101, 180}, {101, 101, 180}, {91, 160, 180}, {101, 160, 180}});
    sites.stand(props.stalls[0], {{105, 128, 250}, {87, 147, 110}});
    sites.stand(props.stalls[1], {{105.5F, 139, 270}});
    sites.stand(props.stalls[2], {{86.5F, 139.5F, 90}, {105, 147, 250}});
    sites.stand(props.barrel, {{108.8F, 130},
                               {108.9F, 136},
                               {108.1F, 136.5F},
                               {136, 125.8F},
                               {137, 125.7F},
                               {82.8F, 109.5F},
                               {67, 125},
                               {82.6F, 151}});
    sites.stand(props.crate, {{107.6F, 125.4F, 20},
                              {108, 142.5F, 50},
                              {84, 143, 10},
                              {126, 125.6F},
                              {135, 84, 45},
                              {136.2F, 83.4F, 30}});
    sites.stand(props.crate, {{108, 142.5F, 75}}, 0.8F);
    sites.stand(props.cart, {{143, 126, 70}, {86, 99, 200}});
    sites.stand(props.bench, {{91, 149, 135}, {101, 149, 225}});
    sites.stand(props.well, {{52, 125.5F}});
    sites.stand(props.haystack, {{46, 150}, {150, 162}, {156, 158}, {161, 164}});
    sites.stand(props.ramp, {{128.12F, 80.12F, 45}});
}

void plant_gardens(DatBuilder& dats, const TownMaterials& materials, const Flora& flora, Sites& sites) {
    const auto shadow =
        add_prop(dats, {Mesh{}.card(materials.shade, {0, -4.5F, 0}, {4.5F, 0, 0}, {0, 9, 0})});
    const auto plant = [&](dat::ModelId tree, std::initializer_list<Plot> plots) {
        for (const Plot& plot : plots) {
            sites.stand(tree, {{plot.x, plot.y, 37 * plot.x}});
            sites.stand(shadow, {plot}, 2 * clearance);
        }
    };
    plant(flora.oak, {{46, 104}, {146, 148}, {64, 90}, {146, 92}, {29, 140}, {162, 140}});
    plant(flora.maple, {{70, 142}, {124, 97}, {32, 108}});
    plant(flora.blossom, {{86, 163.5F}, {123, 145}, {70, 99}, {143, 103}, {50, 136}});
    plant(flora.birch, {{72, 163.5F}, {116, 163.5F}, {52, 95}, {163, 100}, {118, 77}});
    plant(flora.poplar, {{77, 113.8F}, {121.5F, 113.5F}, {122, 127}, {71.2F, 126}});
    sites.stand(flora.bush, {{83, 130},
                             {83, 159},
                             {109.5F, 100},
                             {109.5F, 157.5F},
                             {57, 125},
                             {44, 125},
                             {148, 125.5F},
                             {82.5F, 101},
                             {128, 114.5F},
                             {56, 114.7F},
                             {102.5F, 90},
                             {89.5F, 92},
                             {139, 136},
                             {139, 153}});
    Random random{80};
    for (int clump = 0; clump < 260; ++clump) {
        const Plot plot{random.between(26, 166), random.between(74, 166), random.about(180)};
        const auto close = [&plot](const dat::Building& house) {
            return std::max(std::abs(house.frame.origin.x - plot.x),
                            std::abs(house.frame.origin.y - plot.y)) < 7;
        };
        if (std::abs(plot.x - 96) > (plot.y > 104 ? 15 : 5) && std::abs(plot.y - 120) > 5 &&
            std::ranges::none_of(sites.town().buildings, close))
            sites.stand(clump % 3 == 0 ? flora.tussock : flora.flowers, {plot});
    }
}

void gather_crowd(const std::vector<dat::ModelId>& folk, Sites& sites) {
    constexpr std::array<Plot, 12> crowd{{{86.2F, 129.4F, 140},
                                          {87.5F, 130.2F, 170},
                                          {88.8F, 129.2F, 185},
                                          {90.1F, 130, 190},
                                          {91.4F, 129.3F, 215},
                                          {92.6F, 130.6F, 230},
                                          {85.6F, 131.6F, 130},
                                          {87, 132.6F, 160},
                                          {88.3F, 131.8F, 175},
                                          {89.6F, 132.8F, 180},
                                          {90.9F, 131.9F, 200},
                                          {92.2F, 132.9F, 210}}};
    constexpr std::array<Plot, 8> others{{{106, 128.4F, 250},
                                          {106.3F, 139, 270},
                                          {102.6F, 139.3F, 90},
                                          {85.8F, 139.5F, 90},
                                          {100.5F, 141.5F, 300},
                                          {92.3F, 101.5F, 150},
                                          {99.7F, 101.5F, 210},
                                          {134.5F, 124, 240}}};
    for (std::size_t i = 0; i < crowd.size(); ++i) sites.stand(folk[i % folk.size()], {crowd[i]});
    for (std::size_t i = 0; i < others.size(); ++i) sites.stand(folk[(5 * i + 1) % folk.size()], {others[i]});
}

void fence_pasture(const Props& props, const Animals& animals, Sites& sites) {
    for (const float along : spread(-6, 6, 4))
        sites.stand(
            props.fence,
            {{58 + along, 148}, {58 + along, 164, 180}, {50, 156 + along, 90}, {66, 156 + along, 270}});
    sites.stand(animals.sheep, {{55, 152, 120}, {53, 158, 40}, {63, 160, 250}, {60, 161.5F, 200}});
    sites.stand(animals.deer, {{58.5F, 154, 235}});
    sites.stand(animals.boar, {{61.5F, 152, 250}});
    sites.stand(animals.wolf, {{57, 150.5F, 110}});
}

void build_outskirts(const Props& props, const Monuments& monuments, const Animals& animals, Sites& sites) {
    sites.put(monuments.bridge, at(96, bridge_y, 2));
    for (const Plot& plot : {Plot{156, 270, 80}, {275, 285, 300}, {350, 215, 40}, {330, 350, 120}})
        sites.put(props.boat, at(plot.x, plot.y, 0, plot.heading));
    sites.stand(monuments.lighthouse, {{432, 384}});
    sites.stand(monuments.tower, {{168, 432}});

    const Frame glade = at(glade_x, glade_y, town_height, 135);
    sites.put(monuments.gateway, glade);
    for (const float heading : spread(30, 330, 9))
        sites.put(monuments.standing_stone, glade * at(0, 0, 0, heading) * at(0, 9, 0));
    sites.put(animals.gulls, at(150, 215, 42));
    sites.put(animals.deer, glade * at(5, 14, 0, 70));
}

}  // namespace

std::map<LandblockId, dat::LandblockInfo> add_settlements(DatBuilder& dats, const Flora& flora) {
    const TownMaterials materials = add_town_materials(dats);
    const Effects effects = add_effects(dats);
    const Props props = add_props(dats, materials, effects);
    const Monuments monuments = add_monuments(dats, materials, effects);
    const Animals animals = add_animals(dats);

    Sites sites;
    build_houses(dats, materials, props, sites);
    furnish_streets(props, monuments, sites);
    plant_gardens(dats, materials, flora, sites);
    gather_crowd(add_people(dats), sites);
    fence_pasture(props, animals, sites);
    build_outskirts(props, monuments, animals, sites);
    for (const dat::LandblockInfo& dungeon : add_dungeons(dats, materials, props, monuments, animals.wolf))
        sites.blocks[dungeon.id] = dungeon;
    return std::move(sites.blocks);
}

}  // namespace acdream::demo
