#include "folders.hpp"

#include "folding.hpp"
#include "settings.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/utf8_path.hpp>

#include <cstdlib>
#include <fstream>

namespace acdream::settings {
namespace {

namespace fs = std::filesystem;

/// Empty unless the variable holds a whole path.
fs::path below(const char* variable, const fs::path& rest) {
    const char* folder = std::getenv(variable);
    return folder != nullptr && fs::path{folder}.is_absolute() ? folder / rest : fs::path{};
}

fs::path user_folder(const char* xdg, const char* windows, const fs::path& in_home) {
    for (const fs::path& folder :
         {below(xdg, "acdream"), below(windows, "acdream"), below("HOME", in_home / "acdream")}) {
        if (!folder.empty()) return folder;
    }
    return {};
}

}  // namespace

fs::path user_file() {
    const fs::path folder = user_folder("XDG_CONFIG_HOME", "APPDATA", ".config");
    return folder.empty() ? folder : folder / "settings.json";
}

fs::path data_folder() {
    return user_folder("XDG_DATA_HOME", "LOCALAPPDATA", ".local/share");
}

fs::path wine_folder() {
    const fs::path game = "drive_c/Turbine/Asheron's Call";
    for (const fs::path& folder : {below("WINEPREFIX", game), below("HOME", ".wine" / game)}) {
        if (std::error_code unknown; fs::is_directory(folder, unknown)) return folder;
    }
    return {};
}

fs::path parse_user_path(std::string_view text) {
    text = trimmed(text);
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front())
        text = text.substr(1, text.size() - 2);
    const fs::path at_home =
        text.starts_with("~/") ? below("HOME", detail::path_from_utf8(text.substr(2))) : fs::path{};
    return at_home.empty() ? detail::path_from_utf8(text) : at_home;
}

Result<std::string> read_file_prefix(const fs::path& file, std::size_t max_bytes) {
    if (std::error_code error; !fs::is_regular_file(file, error))
        return fail("{} cannot be read: {}.", detail::path_to_utf8(file),
                    error ? error.message() : "it is not a file");
    std::string bytes(max_bytes, '\0');
    std::ifstream in{file, std::ios::binary};
    in.read(bytes.data(), static_cast<std::streamsize>(max_bytes));
    if (!in.is_open() || in.bad()) return fail("{} cannot be read.", detail::path_to_utf8(file));
    bytes.resize(static_cast<std::size_t>(in.gcount()));
    return bytes;
}

}  // namespace acdream::settings
