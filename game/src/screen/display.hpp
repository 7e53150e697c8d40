#pragma once

#include <acdream/dat/image.hpp>
#include <acdream/scene/view.hpp>

#include <chrono>
#include <memory>
#include <thread>

struct GLFWwindow;

namespace acdream::game {

/// Shows pictures in a window from a thread of its own. Swapping buffers may block for as long as the window
/// is out of sight, and on Wayland nothing says that it is; so the game never swaps, and draws with a context
/// that only shares a picture with the window's.
class Display {
public:
    /// The drawing context is current, now and in every call.
    explicit Display(GLFWwindow* window);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    /// Only once `stop` has succeeded, or while no swap is stuck.
    ~Display();

    /// Whether the last picture has been shown. Waits for it, but never past a quarter second from `show`.
    [[nodiscard]] bool ready();
    /// Once `ready`: binds the framebuffer to draw the next picture in, and gives its name.
    std::uint32_t bind(scene::Viewport size);
    /// Binds it again.
    void rebind() const;
    /// Returns at once.
    void show();
    /// What was drawn last.
    [[nodiscard]] dat::Image picture() const;
    /// False if the thread is stuck in a swap, so that the window cannot be closed in good order.
    [[nodiscard]] bool stop();

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
    std::uint32_t framebuffer_ = 0;
    std::chrono::steady_clock::time_point shown_at_;
    std::jthread thread_;
};

}  // namespace acdream::game
