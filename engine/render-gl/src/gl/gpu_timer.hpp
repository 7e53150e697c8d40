#pragma once

#include "gl/gl.hpp"

#include <array>
#include <optional>

namespace acdream::render {

/// Times frames on the GPU without ever waiting for it. When it is too far behind, a frame goes untimed.
class GpuTimer {
public:
    GpuTimer() {
        for (QueryName& query : queries_) query = QueryName::made(glCreateQueries, GL_TIME_ELAPSED);
    }

    void start() {
        collect();
        timing_ = started_ - collected_ < queries_.size();
        if (timing_) glBeginQuery(GL_TIME_ELAPSED, queries_[started_++ % queries_.size()]);
    }
    void stop() const {
        if (timing_) glEndQuery(GL_TIME_ELAPSED);
    }
    [[nodiscard]] std::optional<double> milliseconds() const { return milliseconds_; }

private:
    void collect() {
        constexpr GLuint64 not_ready = ~GLuint64{0};
        for (; collected_ != started_; ++collected_) {
            GLuint64 nanoseconds = not_ready;
            glGetQueryObjectui64v(queries_[collected_ % queries_.size()], GL_QUERY_RESULT_NO_WAIT,
                                  &nanoseconds);
            if (nanoseconds == not_ready) return;
            if (nanoseconds != 0) milliseconds_ = static_cast<double>(nanoseconds) / 1e6;
        }
    }

    std::array<QueryName, 4> queries_;
    std::size_t started_ = 0;
    std::size_t collected_ = 0;
    bool timing_ = false;
    std::optional<double> milliseconds_;
};

}  // namespace acdream::render
