#pragma once

#include <acdream/base/result.hpp>
#include <acdream/dat/image.hpp>

#include <future>
#include <string>
#include <vector>

namespace acdream::game {

/// Saves screenshots in the user's data folder, without holding up the frames. It finishes before it goes.
class Album {
public:
    void add(dat::Image picture);
    /// A sentence for each that has been saved since, or has failed.
    [[nodiscard]] std::vector<std::string> take_news();

private:
    std::vector<std::future<std::string>> saving_;
};

}  // namespace acdream::game
