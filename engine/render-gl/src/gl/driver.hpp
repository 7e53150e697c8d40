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
    /// Fails if it lacks something that drawing needs.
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
/// Unless the output goes elsewhere by now.
void stop_debug_output(const Logger& log);

/// Each stage is the pieces of its source, in order.
[[nodiscard]] Result<ProgramName> link_program(std::span<const char* const> vertex,
                                               std::span<const char* const> fragment);

}  // namespace acdream::render
