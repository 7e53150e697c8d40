#pragma once

#include "gl/gl.hpp"

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>

#include <optional>
#include <span>
#include <string>

namespace acdream::render {

/// What the current context can do.
struct Driver {
    /// Queries the current context. Fails if it lacks something that drawing needs.
    [[nodiscard]] static Result<Driver> query();

    std::string name;
    bool software = false;
    bool bindless = false;
    std::optional<std::size_t> max_handles;  ///< Bindless ones, where that is few.
    int max_anisotropy = 1;
    int max_samples = 1;
    int max_layers = 0;
};

/// Sends GL's debug output to a logger, which must stay where it is.
void log_debug_output(const Logger& log);
/// Turns debug output off, unless it goes to another logger by now.
void stop_debug_output(const Logger& log);

/// Compiles and links a shader program. Each stage is given as the pieces of its source, in order.
[[nodiscard]] Result<ProgramName> link_program(std::span<const char* const> vertex,
                                               std::span<const char* const> fragment);

}  // namespace acdream::render
