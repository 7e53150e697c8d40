#pragma once

#include "assembly.hpp"

#include <filesystem>

namespace acdream::acdat {

/// In AC's axes, with a .mtl file and the textures beside it.
[[nodiscard]] Result<> write_obj(const Assembly& assembly, const std::filesystem::path& path);
/// One file that holds its textures. The root node turns AC's Z up into glTF's Y up.
[[nodiscard]] Result<> write_gltf(const Assembly& assembly, const std::filesystem::path& path);
[[nodiscard]] Result<> write_glb(const Assembly& assembly, const std::filesystem::path& path);

}  // namespace acdream::acdat
