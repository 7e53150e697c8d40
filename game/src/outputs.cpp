#include "outputs.hpp"

#include <acdream/base/detail/fail.hpp>

#include <cerrno>
#include <fstream>

namespace acdream::game {
namespace {

std::unexpected<Error> unwritable(const std::filesystem::path& path) {
    return fail("{}: cannot be written: {}", path.string(), std::generic_category().message(errno));
}

Result<> save(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file{path, std::ios::binary};
    file << bytes;
    file.close();
    if (!file) return unwritable(path);
    return {};
}

}  // namespace

Result<> check_writable(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) return {};  // Closing a pipe would end it.
    const bool existed = exists(std::filesystem::symlink_status(path, ignored));
    if (!std::ofstream{path, std::ios::app}) return unwritable(path);
    if (!existed) std::filesystem::remove(path, ignored);
    return {};
}

Result<> replace_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    if (std::filesystem::is_other(path, error)) return save(path, bytes);  // A device must stay one.
    const auto draft = std::filesystem::path{path} += ".part";
    if (const auto saved = save(draft, bytes); !saved) return saved;
    std::filesystem::rename(draft, path, error);
    return error ? unwritable(path) : Result<>{};
}

Result<> save_screenshot(const std::filesystem::path& path, const dat::Image& picture) {
    const auto png = dat::png_file(picture);
    if (!png) return fail("{}: there is no picture to save", path.string());
    return save(path, {reinterpret_cast<const char*>(png->data()), png->size()});
}

Result<> save_statistics(const std::filesystem::path& path, const render::Renderer& renderer,
                         const scene::Scene& scene, const scene::View& view, const Timings& timings) {
    const render::Statistics& last = renderer.statistics();
    return save(
        path, fmt::format(R"({{
  "gl_calls": {{"terrain": {}, "objects": {}, "frame": {}}},
  "landblocks": {},
  "instances": {},
  "gpu_bytes": {},
  "first_frame_ms": {:.3f},
  "cpu_ms": {{"median": {:.3f}, "p99": {:.3f}}},
  "gpu_ms": {{"median": {:.3f}}},
  "frames": {},
  "drawn": {{"landblocks": {}, "rooms": {}, "parts": {}, "triangles": {}, "far_landblocks": {}, "far_triangles": {}}},
  "textures": "{}",
  "eye": "{}"
}}
)",
                          last.gl_calls.terrain, last.gl_calls.objects, last.gl_calls.frame,
                          scene.landblock_count(), scene.instance_count(), last.gpu_bytes,
                          timings.first_frame_ms, timings.cpu.median(), timings.cpu.percentile(0.99),
                          timings.gpu.median(), timings.frames, last.landblocks, last.rooms, last.parts,
                          last.triangles, last.far_landblocks, last.far_triangles,
                          renderer.device().textures == render::TexturePath::bindless ? "bindless" : "arrays",
                          to_string(view.eye)));
}

}  // namespace acdream::game
