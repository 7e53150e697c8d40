#include "placeholders.hpp"

#include <acdream/world/terrain.hpp>

#include <cmath>
#include <utility>

namespace acdream::present {
namespace {

/// Metres along the side of the floor's pattern.
constexpr float floor_tile = 4;

/// A type of its own, for the Assets' cache.
struct Placeholder : scene::Model {};

/// Makes a chequered texture of two squares by two.
std::shared_ptr<const scene::Image> chequers(std::uint32_t argb, std::uint32_t other_argb) {
    constexpr int side = 64;
    dat::Image pixels{side, side};
    for (int i = 0; i < side * side; ++i) {
        const bool is_odd = (i % side < side / 2) != (i / side < side / 2);
        const auto color = dat::Color::from_argb(is_odd ? argb : other_argb);
        pixels.rgba.insert(pixels.rgba.end(), {color.red, color.green, color.blue, color.alpha});
    }
    return std::make_shared<const scene::Image>(pixels);
}

/// A box that stands on the origin. Its pattern repeats every `tile` metres.
Placeholder chequered_box(const Vec3& size, float tile, scene::Material material) {
    const Vec3 middle{0, 0, size.z() / 2};
    scene::Mesh mesh;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2, across = (axis + 1 + face % 2) % 3, up = (axis + 2 - face % 2) % 3;
        const Vec3 normal = Vec3::Unit(across).cross(Vec3::Unit(up));
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + corner);
        for (const Vec2& corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            Vec3 share = normal / 2;
            share[across] = corner.x() - 0.5F;
            share[up] = corner.y() - 0.5F;
            mesh.vertices.push_back({pack(Vec3{middle + share.cwiseProduct(size)}), pack(normal),
                                     corner.x() * size[across] / tile, corner.y() * size[up] / tile});
        }
    }
    mesh.ranges.push_back({.repeats = true, .index_count = static_cast<std::uint32_t>(mesh.indices.size())});
    material.luminosity = 0.5F;  // It must show at night, and in the dark.
    scene::Shape shape{{{std::make_shared<const scene::Mesh>(std::move(mesh)), {std::move(material)}}},
                       middle,
                       size.norm() / 2};
    return {{.parts = {{.shape = std::make_shared<const scene::Shape>(std::move(shape))}}}};
}

std::shared_ptr<const scene::Model> floor_model(const world::Assets& assets) {
    return assets.shared<Placeholder>(2, [] {
        // What is on a lower level shows through it.
        return chequered_box(
            {32 * floor_tile, 32 * floor_tile, 0}, floor_tile,
            {.image = chequers(0xFF3C3C48, 0xFF787888), .blend = scene::Blend::alpha, .opacity = 0.8F});
    });
}

bool lacks_env_cell(const world::Assets& assets, CellId cell) {
    return cell.indoors() && !assets.env_cell(cell);
}

/// Whether the dats lack a position's EnvCell or terrain. Terrain far below it counts as missing: the dats
/// may have sea where the server has a hill.
bool lacks_place(const world::Assets& assets, const Position& position) {
    constexpr float max_height = 10;
    if (position.cell.indoors()) return lacks_env_cell(assets, position.cell);
    const auto ground = world::ground_at(assets, position);
    return !ground || position.frame.origin.z() - ground->height >= max_height;
}

}  // namespace

std::shared_ptr<const scene::Model> placeholder_model(const world::Assets& assets, bool is_creature) {
    return assets.shared<Placeholder>(is_creature ? 1 : 0, [&] {
        return chequered_box(is_creature ? Vec3{0.6F, 0.3F, 1.8F} : Vec3{0.3F, 0.3F, 0.3F},
                             is_creature ? 0.6F : 0.3F, {.image = chequers(0xFFE020E0, 0xFF301030)});
    });
}

dat::ObjDesc available_part_of(const world::Assets& assets, dat::ObjDesc changes) {
    const dat::Dats& dats = assets.dats();
    std::erase_if(changes.sub_palettes, [&](const auto& change) { return !dats.contains(change.palette); });
    std::erase_if(changes.texture_changes,
                  [&](const auto& change) { return !dats.contains(change.new_texture); });
    std::erase_if(changes.part_changes, [&](const auto& change) { return !dats.contains(change.gfx_obj); });
    return changes;
}

Position visible_position(const world::Assets& assets, const Position& position) {
    return lacks_env_cell(assets, position.cell) ? outdoor_position(position.cell.block(), position.frame)
                                                 : position;
}

void PlaceholderFloor::update(const world::Assets& assets, scene::Scene& scene, const client::State& state) {
    // Less than the 5 mm at which a body stands over a floor, so that a floor at sea level is not under the
    // sea.
    constexpr float clearance = 0.002F;
    const client::Object* player = state.self();
    if (player == nullptr || !player->position || player->body) return remove(scene);
    const auto& [cell, frame] = *player->position;
    if (!lacks_place(assets, *player->position)) return remove(scene);

    // It moves by whole tiles, and so seems to stay.
    const auto snapped = [](float metres) { return std::round(metres / floor_tile) * floor_tile; };
    const Position under = outdoor_position(
        cell.block(), {{snapped(frame.origin.x()), snapped(frame.origin.y()), frame.origin.z() - clearance}});
    if (!instance_) instance_ = scene.add(floor_model(assets), under);
    scene.move(instance_, under);
}

void PlaceholderFloor::remove(scene::Scene& scene) {
    scene.remove(std::exchange(instance_, {}));
}

}  // namespace acdream::present
