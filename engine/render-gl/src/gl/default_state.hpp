#pragma once

namespace acdream::render {

/// Resets to GL's defaults all state that would change a frame and that no pass sets itself. The context may
/// be another program's too.
void reset_gl_state();

/// Resets to GL's defaults the state for reading pixels back.
void reset_pack_state();

}  // namespace acdream::render
