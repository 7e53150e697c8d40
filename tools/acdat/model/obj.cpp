#include "writers.hpp"

#include <acdream/tool/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace acdream::acdat {
namespace {

/// OBJ has no instances, so every node's triangles are written where they end up.
class ObjText {
public:
    explicit ObjText(const Assembly& assembly) : assembly_{assembly} {}

    void add(const Assembly::Node& node, const Eigen::Affine3f& parent, const std::string& prefix) {
        const Eigen::Affine3f place = parent * Eigen::Translation3f{node.frame.origin} * node.frame.rotation *
                                      Eigen::Scaling(node.scale);
        if (node.mesh) {
            fmt::format_to(std::back_inserter(text), "o {}{}.{}\n", prefix, node.name, objects_++);
            add_mesh(assembly_.meshes[*node.mesh], place);
        }
        for (const Assembly::Node& child : node.children) add(child, place, prefix + node.name + '/');
    }

    std::string text;

private:
    void add_mesh(const Assembly::Mesh& mesh, const Eigen::Affine3f& place) {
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
            fmt::format_to(out, "usemtl {}\n", assembly_.materials[mesh.materials[at]].name);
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

    const Assembly& assembly_;
    std::size_t vertices_ = 0;
    std::size_t objects_ = 0;
};

/// Writes `stem`.mtl and its textures.
Result<> write_materials(const Assembly& assembly, const std::filesystem::path& folder,
                         const std::string& stem) {
    std::string text;
    const auto out = std::back_inserter(text);
    for (const Assembly::Material& material : assembly.materials) {
        const Vec4& color = material.color;
        fmt::format_to(out, "newmtl {}\nKd {} {} {}\nKs 0 0 0\nd {}\n", material.name, color.x(), color.y(),
                       color.z(), color.w());
        if (!material.png) continue;
        const std::string image = fmt::format("{}_{}.png", stem, material.name);
        if (auto written = tool::write_file(folder / image, *material.png); !written) return written;
        fmt::format_to(out, "map_Kd {}\n", image);
        if (material.alpha != Assembly::Material::Alpha::opaque) fmt::format_to(out, "map_d {}\n", image);
    }
    return tool::write_file(folder / (stem + ".mtl"), text);
}

}  // namespace

Result<> write_obj(const Assembly& assembly, const std::filesystem::path& path) {
    // OBJ cannot quote a file's name.
    std::string stem = path.stem().string();
    std::ranges::replace_if(stem, [](unsigned char letter) { return letter <= ' ' || letter == '#'; }, '_');
    ObjText obj{assembly};
    obj.text = fmt::format("mtllib {}.mtl\n", stem);
    obj.add(assembly.root, Eigen::Affine3f::Identity(), "");
    if (auto written = tool::write_file(path, obj.text); !written) return written;
    return write_materials(assembly, path.parent_path(), stem);
}

}  // namespace acdream::acdat
