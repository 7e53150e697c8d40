#pragma once

namespace acdream::plugin {

/// Makes a crash of this process write the responsible plugin, its callback and a backtrace to standard
/// error and to that plugin's crash record. Call it on each host's thread.
void report_crashes();

}  // namespace acdream::plugin
