#pragma once

#include "export_scene.hpp"
#include "output_files.hpp"

#include <filesystem>

namespace acdream::acdat {

/// Makes an OBJ file in AC's axes, with a .mtl file and the textures beside it.
[[nodiscard]] Result<OutputFiles> obj_files(const ExportScene& exported, const std::filesystem::path& path);
/// Makes one glTF file that holds its textures. The root node turns AC's Z up into glTF's Y up.
[[nodiscard]] Result<OutputFiles> gltf_files(const ExportScene& exported, const std::filesystem::path& path);
/// Makes one binary glTF file, as `gltf_files` does.
[[nodiscard]] Result<OutputFiles> glb_files(const ExportScene& exported, const std::filesystem::path& path);

}  // namespace acdream::acdat
