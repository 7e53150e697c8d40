#pragma once

namespace acdream::render {

/// Puts back, as a new context has it, all state that would change a frame and that no pass sets itself.
/// The context may be another program's too.
void use_plain_state();

/// The same, for reading pixels back.
void use_plain_packing();

}  // namespace acdream::render
