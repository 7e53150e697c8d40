#include "scene_builder.hpp"

#include "terrain.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/utf8_path.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/scenery.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>

namespace acdream::acdat {
namespace {

using Node = ExportScene::Node;
using Surfaces = std::vector<Id<dat::Surface>>;

/// Loads each mesh and material once, however many nodes use it.
class SceneBuilder {
public:
    explicit SceneBuilder(const dat::Dats& dats) : dats_{dats} {}

    Result<Node> model(dat::ModelId id, const Frame& frame = {}, float scale = 1) {
        if (dat::is_gfx_obj(id)) return gfx_obj({id.value}, frame, Vec3::Constant(scale));
        const auto setup = dats_.load(Id<dat::Setup>{id.value});
        if (!setup) return fail(setup);
        Node node{to_string(id), frame, Vec3::Constant(scale)};
        const dat::AnimationFrame* pose = setup->rest_pose();
        for (std::size_t part = 0; part < setup->parts.size(); ++part) {
            add_child(
                node,
                gfx_obj(setup->parts[part],
                        pose != nullptr && part < pose->parts.size() ? unpack(pose->parts[part]) : Frame{},
                        part < setup->scales.size() ? unpack(setup->scales[part]) : Vec3::Ones()));
        }
        return node;
    }

    Result<Node> cell(CellId id) {
        const auto record = dats_.env_cell(id);
        if (!record) return fail(record);
        const auto walls = cell_mesh(*record);
        if (!walls) return fail("cell {}: {}", to_string(id), walls.error().message);
        Node node{.name = to_string(id),
                  .children = {{.name = "walls", .frame = unpack(record->frame), .mesh = *walls}}};
        for (const dat::StaticObject& object : record->objects)
            add_child(node, model(object.model, unpack(object.frame)));
        return node;
    }

    void add_child(Node& parent, Result<Node> child) {
        if (!child) {
            warn(child.error());
        } else if (!child->frame.origin.allFinite() || !child->frame.rotation.coeffs().allFinite() ||
                   !child->scale.allFinite()) {
            warn({child->name + " is placed by numbers that are not finite"});
        } else {
            parent.children.push_back(std::move(*child));
        }
    }

    /// Logs an error once, and marks the scene as damaged unless the record is merely missing.
    void warn(const Error& error) {
        if (!warned_.insert(error.message).second) return;
        log_.warning(error.message);
        if (!error.absent) exported.damaged = true;
    }

    Result<ExportScene> finish(Result<Node> root) {
        if (!root) return fail(root);
        exported.root = std::move(*root);
        return std::move(exported);
    }

    ExportScene exported;

private:
    using MeshIndex = std::optional<std::size_t>;

    Result<Node> gfx_obj(Id<dat::GfxObj> id, const Frame& frame, const Vec3& scale) {
        if (!gfx_objs_.contains(id)) {
            const auto source = dats_.load(id);
            if (!source) return fail(source);
            auto mesh = scene::make_mesh(*source);
            if (!mesh) return fail("GfxObj {}: {}", to_string(id), mesh.error().message);
            gfx_objs_[id] = add_mesh(to_string(id), std::move(*mesh), source->surfaces);
        }
        return Node{to_string(id), frame, scale, gfx_objs_[id]};
    }

    Result<MeshIndex> cell_mesh(const dat::EnvCell& cell) {
        const std::pair key{fmt::format("{}.{}", to_string(cell.environment), cell.structure), cell.surfaces};
        if (const auto known = cell_meshes_.find(key); known != cell_meshes_.end()) return known->second;
        const auto environment = dats_.load(cell.environment);
        if (!environment) return fail(environment);
        const dat::CellStructure* structure = environment->structures.find(cell.structure);
        if (structure == nullptr)
            return fail("Environment {} has no structure {}", to_string(cell.environment), cell.structure);
        auto mesh = scene::make_mesh(*structure);
        if (!mesh) return fail(mesh);
        return cell_meshes_[key] = add_mesh(key.first, std::move(*mesh), cell.surfaces);
    }

    MeshIndex add_mesh(std::string name, scene::Mesh triangles, const Surfaces& surfaces) {
        std::erase_if(triangles.ranges, [](const scene::MeshRange& range) { return !range.drawn; });
        if (triangles.ranges.empty()) return std::nullopt;
        ExportScene::Mesh mesh{std::move(name), std::move(triangles)};
        for (const scene::MeshRange& range : mesh.triangles.ranges) {
            mesh.materials.push_back(material(range.surface < std::ssize(surfaces) ? surfaces[range.surface]
                                                                                   : Id<dat::Surface>{}));
        }
        exported.meshes.push_back(std::move(mesh));
        return exported.meshes.size() - 1;
    }

    /// Returns a surface's material index. One that cannot be read is plain white.
    std::size_t material(Id<dat::Surface> id) {
        const auto [known, is_new] = materials_.try_emplace(id, exported.materials.size());
        if (is_new) {
            auto loaded = load_material(id);
            if (!loaded) warn(loaded.error());
            exported.materials.push_back(std::move(loaded).value_or(ExportScene::Material{to_string(id)}));
        }
        return known->second;
    }

    [[nodiscard]] Result<ExportScene::Material> load_material(Id<dat::Surface> id) const {
        using dat::Surface;
        using Alpha = ExportScene::Material::Alpha;
        const auto surface = dats_.load(id);
        if (!surface) return fail(surface);
        const auto has = [&](std::uint32_t flags) { return (surface->flags & flags) != 0; };
        const auto fraction = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0; };

        ExportScene::Material material{.name = to_string(id), .luminosity = fraction(surface->luminosity)};
        if (has(Surface::clip_map)) material.alpha = Alpha::cutout;
        if (has(Surface::translucent | Surface::alpha | Surface::inverse_alpha | Surface::additive))
            material.alpha = Alpha::blended;
        if (has(Surface::translucent)) material.color.w() = 1 - fraction(surface->translucency);
        if (!surface->textured()) {
            const dat::Color color = surface->color;
            material.color.head<3>() =
                Eigen::Vector3i{color.red, color.green, color.blue}.cast<float>() / 255;
            return material;
        }
        const auto image = dat::load_image(dats_, id);
        if (!image) {
            // A missing palette and an empty SurfaceTexture are not damage, but `load_image` marks neither as
            // absent.
            const auto& [message, absent] = image.error();
            const bool missing =
                absent || message.contains("the dats have no") || message.ends_with("lists no image");
            return std::unexpected{Error{message, missing}};
        }
        auto png = dat::png_file(*image);
        if (!png) return fail(png);
        material.png = std::move(*png);
        return material;
    }

    const dat::Dats& dats_;
    Logger log_ = Logger::to_stderr();
    std::set<std::string> warned_;
    std::map<Id<dat::GfxObj>, MeshIndex> gfx_objs_;
    std::map<std::pair<std::string, Surfaces>, MeshIndex> cell_meshes_;
    std::map<Id<dat::Surface>, std::size_t> materials_;
};

/// Whether a warning from Assets is about a damaged record: only those name the dat that holds it.
bool names_a_dat(std::string_view warning, const dat::Dats& dats) {
    using enum dat::DatKind;
    return std::ranges::any_of(std::array{portal, highres, cell}, [&](dat::DatKind kind) {
        const dat::Container* file = dats.container(kind);
        return file != nullptr && warning.contains(detail::path_to_utf8(file->path().filename()));
    });
}

}  // namespace

Result<ExportScene> model_scene(const dat::Dats& dats, dat::ModelId id) {
    SceneBuilder builder{dats};
    return builder.finish(builder.model(id));
}

Result<ExportScene> cell_scene(const dat::Dats& dats, CellId id) {
    SceneBuilder builder{dats};
    return builder.finish(builder.cell(id));
}

Result<ExportScene> landblock_scene(const std::filesystem::path& dat_folder, LandblockId id) {
    std::mutex mutex;
    std::vector<std::string> warnings;
    const Logger collector{[&](LogLevel level, std::string_view message) {
        const std::scoped_lock lock{mutex};
        if (level >= LogLevel::warning) warnings.emplace_back(message);
    }};
    const auto assets = world::Assets::open(dat_folder, {.log = collector});
    if (!assets) return fail(assets);
    // A dungeon may lack the terrain record, and open terrain the LandblockInfo. Neither may be damaged.
    const auto block = assets->dats().landblock(id);
    const auto info = assets->dats().landblock_info(id);
    if (!info && !info.error().absent) return fail(info);
    if (!block && (!block.error().absent || !info)) return fail(block);

    SceneBuilder builder{assets->dats()};
    Node terrain{"terrain"}, scenery{"scenery"}, buildings{"buildings"}, objects{"objects"}, cells{"cells"};
    if (!world::is_dungeon(*assets, id)) {
        terrain.mesh = add_terrain(*assets, id, builder.exported);
        for (const auto& [model, frame, scale] : world::place_scenery(*assets, id))
            builder.add_child(scenery, builder.model(model, frame, scale));
    }
    if (info) {
        for (const auto& building : info->buildings)
            builder.add_child(buildings, builder.model(building.model, unpack(building.frame)));
        for (const auto& object : info->objects)
            builder.add_child(objects, builder.model(object.model, unpack(object.frame)));
    }
    const auto interior = world::load_interior(*assets, id);
    for (const world::Cell& cell : interior->cells) {
        if (cell.structure || !cell.record) builder.add_child(cells, builder.cell(cell.id));
    }
    for (const std::string& warning : warnings)
        builder.warn({.message = warning, .absent = !names_a_dat(warning, assets->dats())});
    Node root{to_string(id)};
    for (Node* group : {&terrain, &scenery, &buildings, &objects, &cells}) {
        if (group->mesh || !group->children.empty()) root.children.push_back(std::move(*group));
    }
    return builder.finish(std::move(root));
}

}  // namespace acdream::acdat
