#pragma once

#include "gl/gl.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace acdream::render {

/// Times frames on the GPU without waiting for it. When it is too far behind, a frame goes untimed.
/// Only a software renderer is waited for, so that it holds one frame at a time.
/// It uses two timestamps, because llvmpipe's elapsed-time queries give nonsense.
class GpuTimer {
public:
    /// A software renderer gives all that it rasterises in one go the same time, so it needs a flush between.
    explicit GpuTimer(bool software) : software_{software} {}

    void start() {
        // With no window to hold it back, llvmpipe queues dozens of frames, each with all its triangles.
        if (software_ && started_ != collected_) wait_for(frames_[(started_ - 1) % frames_.size()].stop);
        collect();
        timing_ = started_ - collected_ < frames_.size();
        if (!timing_) return;
        glQueryCounter(frames_[started_ % frames_.size()].start, GL_TIMESTAMP);
        if (software_) glFlush();
    }
    void stop() {
        if (timing_) glQueryCounter(frames_[started_++ % frames_.size()].stop, GL_TIMESTAMP);
    }
    [[nodiscard]] std::optional<double> milliseconds() const { return milliseconds_; }

private:
    struct Stamps {
        QueryName start = QueryName::made(glCreateQueries, GL_TIMESTAMP);
        QueryName stop = QueryName::made(glCreateQueries, GL_TIMESTAMP);
    };

    /// Returns a query's timestamp, or 0 until it is ready.
    static GLuint64 nanoseconds(GLuint query) {
        GLuint64 result = 0;
        glGetQueryObjectui64v(query, GL_QUERY_RESULT_NO_WAIT, &result);
        return result;
    }

    static void wait_for(GLuint query) {
        GLuint64 result = 0;
        glGetQueryObjectui64v(query, GL_QUERY_RESULT, &result);
    }

    void collect() {
        for (; collected_ != started_; ++collected_) {
            const Stamps& frame = frames_[collected_ % frames_.size()];
            GLint ready = 0;
            glGetQueryObjectiv(frame.stop, GL_QUERY_RESULT_AVAILABLE, &ready);
            if (ready == 0) return;
            // llvmpipe stamps the start at once, though it may still be busy with the frame before.
            const GLuint64 start = std::max(nanoseconds(frame.start), last_stop_);
            const GLuint64 stop = last_stop_ = nanoseconds(frame.stop);
            if (start != 0 && stop > start) milliseconds_ = static_cast<double>(stop - start) / 1e6;
        }
    }

    bool software_;
    std::array<Stamps, 4> frames_;
    std::size_t started_ = 0;
    std::size_t collected_ = 0;
    GLuint64 last_stop_ = 0;
    bool timing_ = false;
    std::optional<double> milliseconds_;
};

}  // namespace acdream::render
