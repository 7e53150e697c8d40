#include "writers.hpp"

#include <acdream/base/detail/utf8_path.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace acdream::acdat {
namespace {

/// Builds an OBJ file's text. OBJ has no instances, so every node's triangles are written where they end up.
class ObjText {
public:
    explicit ObjText(const ExportScene& exported) : exported_{exported} {}

    void add(const ExportScene::Node& node, const Eigen::Affine3f& parent, const std::string& prefix) {
        const Eigen::Affine3f place = parent * Eigen::Translation3f{node.frame.origin} * node.frame.rotation *
                                      Eigen::Scaling(node.scale);
        if (node.mesh) {
            fmt::format_to(std::back_inserter(text), "o {}{}.{}\n", prefix, node.name, objects_++);
            add_mesh(exported_.meshes[*node.mesh], place);
        }
        for (const ExportScene::Node& child : node.children) add(child, place, prefix + node.name + '/');
    }

    std::string text;

private:
    void add_mesh(const ExportScene::Mesh& mesh, const Eigen::Affine3f& place) {
        const auto out = std::back_inserter(text);
        const Eigen::Matrix3f for_normals = place.linear().inverse().transpose();
        for (const scene::Vertex& vertex : mesh.triangles.vertices) {
            const Vec3 position = place * unpack(vertex.position);
            Vec3 normal = (for_normals * unpack(vertex.normal)).normalized();
            if (!normal.allFinite()) normal.setZero();
            fmt::format_to(out, "v {} {} {}\nvt {} {}\nvn {} {} {}\n", position.x(), position.y(),
                           position.z(), vertex.u, 1 - vertex.v, normal.x(), normal.y(), normal.z());
        }
        for (std::size_t at = 0; at < mesh.materials.size(); ++at) {
            const scene::MeshRange& range = mesh.triangles.ranges[at];
            fmt::format_to(out, "usemtl {}\n", exported_.materials[mesh.materials[at]].name);
            for (std::size_t first = range.first_index; first < range.first_index + range.index_count;
                 first += 3) {
                const auto corner = [&](std::size_t which) {
                    return vertices_ + mesh.triangles.indices[first + which] + 1;
                };
                fmt::format_to(out, "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", corner(0), corner(1),
                               corner(2));
            }
        }
        vertices_ += mesh.triangles.vertices.size();
    }

    const ExportScene& exported_;
    std::size_t vertices_ = 0;
    std::size_t objects_ = 0;
};

/// Adds `stem`.mtl and its textures.
void add_materials(OutputFiles& files, const ExportScene& exported, const std::filesystem::path& folder,
                   const std::string& stem) {
    std::string text;
    const auto out = std::back_inserter(text);
    for (const ExportScene::Material& material : exported.materials) {
        const Vec4& color = material.color;
        fmt::format_to(out, "newmtl {}\nKd {} {} {}\nKs 0 0 0\nd {}\n", material.name, color.x(), color.y(),
                       color.z(), color.w());
        if (!material.png) continue;
        const std::string image = fmt::format("{}_{}.png", stem, material.name);
        files.push_back({folder / detail::path_from_utf8(image), *material.png});
        fmt::format_to(out, "map_Kd {}\n", image);
        if (material.alpha != ExportScene::Material::Alpha::opaque) fmt::format_to(out, "map_d {}\n", image);
    }
    files.push_back({folder / detail::path_from_utf8(stem + ".mtl"), {text.begin(), text.end()}});
}

}  // namespace

Result<OutputFiles> obj_files(const ExportScene& exported, const std::filesystem::path& path) {
    // OBJ cannot quote a file's name.
    std::string stem = detail::path_to_utf8(path.stem());
    std::ranges::replace_if(stem, [](unsigned char letter) { return letter <= ' ' || letter == '#'; }, '_');
    ObjText obj{exported};
    obj.text = fmt::format("mtllib {}.mtl\n", stem);
    obj.add(exported.root, Eigen::Affine3f::Identity(), "");
    OutputFiles files{{path, {obj.text.begin(), obj.text.end()}}};
    add_materials(files, exported, path.parent_path(), stem);
    return files;
}

}  // namespace acdream::acdat
