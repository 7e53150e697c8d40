#pragma once

#include <acdream/base/logger.hpp>

#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace acdream::test {

/// Keeps the messages of a logger, from `least` up.
class LogCapture {
public:
    [[nodiscard]] Logger logger(LogLevel least = LogLevel::warning) const {
        return Logger{[kept = kept_, least](LogLevel level, std::string_view message) {
            const std::scoped_lock lock{kept->mutex};
            if (level >= least) kept->lines.emplace_back(message);
        }};
    }
    [[nodiscard]] std::vector<std::string> lines() const {
        const std::scoped_lock lock{kept_->mutex};
        return kept_->lines;
    }

private:
    struct Kept {
        std::mutex mutex;
        std::vector<std::string> lines;
    };
    std::shared_ptr<Kept> kept_ = std::make_shared<Kept>();
};

}  // namespace acdream::test
