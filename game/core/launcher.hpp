#pragma once

#include <acdream/base/result.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace acdream::game {

/// A command line without the retail client's flags, which launchers pass.
struct TranslatedFlags {
    std::vector<std::string>
        words;  ///< With `--server`, `--account` and `--emulator` for theirs, and no password.
    std::optional<std::string> password;
};

/// Takes `-a`, `-v`, `-h`, `-p` and `-rodat` from the words after the program's name, and overwrites every
/// password in them. No error repeats a word, as any may be part of a password.
[[nodiscard]] Result<TranslatedFlags> translate_launcher_flags(std::span<char*> arguments);

}  // namespace acdream::game
