#pragma once

namespace acdream::dat::detail {

/// Recovers from a SIGBUS at `address` if that is in an open dat, which then counts as changed. Returns
/// whether it was; the signal handler can then return. The library's own handler calls this, and so must any
/// SIGBUS handler that is installed while a dat is open.
[[nodiscard]] bool handle_bus_error(const void* address) noexcept;

}  // namespace acdream::dat::detail
