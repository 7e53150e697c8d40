#pragma once

#include <acdream/base/result.hpp>
#include <acdream/dat/image.hpp>

#include <filesystem>
#include <future>
#include <string>
#include <vector>

namespace acdream::game {

/// Saves screenshots in the user's data folder on other threads. Its destructor waits for them.
class ScreenshotWriter {
public:
    /// Starts saving an image, under the date and time.
    void add(dat::Image image);
    /// For each save that has finished since the last call, the file or the error. With `waits`, that is all.
    [[nodiscard]] std::vector<Result<std::filesystem::path>> take_results(bool waits);

private:
    std::vector<std::future<Result<std::filesystem::path>>> saving_;
};

}  // namespace acdream::game
