#include "album.hpp"

#include "local_time.hpp"
#include "outputs.hpp"
#include "settings/folders.hpp"
#include "settings/settings.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>

namespace acdream::game {
namespace {

std::string save_in(const std::filesystem::path& home, const std::string& time, const dat::Image& picture) {
    if (home.empty()) return "There is no folder for screenshots: set XDG_DATA_HOME.";
    const auto folder = home / "screenshots";
    std::error_code ignored;
    create_directories(folder, ignored);
    for (int number = 1;; ++number) {
        const auto file = folder / (number == 1 ? time + ".png" : fmt::format("{}_{}.png", time, number));
        // Another client may want the same name in the same second.
        if (std::FILE* claimed = std::fopen(file.string().c_str(), "wx")) {
            std::fclose(claimed);
        } else if (errno == EEXIST) {
            continue;
        }
        const auto saved = save_screenshot(file, picture);
        return saved ? "Screenshot saved as " + settings::shown(file) : saved.error().message;
    }
}

}  // namespace

void Album::add(dat::Image picture) {
    constexpr std::size_t most_at_once = 4;
    if (saving_.size() >= most_at_once) saving_[saving_.size() - most_at_once].wait();
    saving_.push_back(std::async(std::launch::async, save_in, settings::data_folder(),
                                 local_time("%Y-%m-%d_%H-%M-%S"), std::move(picture)));
}

std::vector<std::string> Album::take_news() {
    std::vector<std::string> news;
    while (!saving_.empty() &&
           saving_.front().wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        news.push_back(saving_.front().get());
        saving_.erase(saving_.begin());
    }
    return news;
}

}  // namespace acdream::game
