#include "output_files.hpp"

#include <acdream/base/detail/replace_file.hpp>

#include <string_view>

namespace acdream::acdat {

Result<> write_together(const OutputFiles& files, detail::OutputGuard guard) {
    // A process may have only 1,024 files open. A larger export is committed in groups, the named file last.
    constexpr std::size_t max_open_files = 900;
    for (const OutputFile& file : files) {
        if (auto allowed = guard.check(file.path); !allowed) return allowed;
        guard.protect(file.path);
    }
    detail::FileBatch batch;
    for (std::size_t at = files.size(); at-- > 0;) {
        const auto& [path, contents] = files[at];
        auto written = batch.add(
            path, std::string_view{reinterpret_cast<const char*>(contents.data()), contents.size()});
        if (written && at % max_open_files == 0) written = batch.commit();
        if (!written) return written;
    }
    return {};
}

}  // namespace acdream::acdat
