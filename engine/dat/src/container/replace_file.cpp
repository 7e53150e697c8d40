#include "replace_file.hpp"

#include "file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/writer.hpp>

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include <cerrno>
#include <fstream>
#include <random>

namespace acdream::dat {
namespace {

namespace fs = std::filesystem;

/// A file that is removed when this goes, unless it has been renamed by then.
struct PartialFile {
    fs::path path;

    ~PartialFile() {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
};

}  // namespace

bool flush_to_disk(const fs::path& path) {
    using namespace boost::interprocess;
    try {
        return mapped_region{file_mapping{path.c_str(), read_write}, read_write}.flush(0, 0, false);
    } catch (const interprocess_exception&) {
        return false;
    }
}

Result<> replace_file(const fs::path& path, const std::function<Result<>(std::ostream&)>& write) {
    const auto unwritable = [&](std::string_view cause) {
        return fail("{}: cannot be written: {}", path_text(path), cause);
    };
    try {
        const fs::path target = fs::weakly_canonical(path);
        const fs::file_status old = fs::status(target);
        if (exists(old) && !is_regular_file(old)) return unwritable("it is not a file");
        const PartialFile partial{fs::path{target} +=
                                  fmt::format(".{:08x}{}", std::random_device{}(), partial_extension)};

        std::ofstream out{partial.path, std::ios::binary};
        if (out) {
            if (auto written = write(out); !written) return written;
            out.close();
        }
        if (!out || (exists(old) && !flush_to_disk(partial.path))) {
            return unwritable(std::generic_category().message(errno));
        }
        if (exists(old)) fs::permissions(partial.path, old.permissions());
        fs::rename(partial.path, target);
        return {};
    } catch (const fs::filesystem_error& failure) {
        return unwritable(failure.code().message());
    }
}

}  // namespace acdream::dat
