#pragma once

#include "ui/icon_cache.hpp"

#include <acdream/dat/image.hpp>
#include <acdream/scene/view.hpp>

#include <chrono>
#include <memory>
#include <thread>

struct GLFWwindow;

namespace acdream::game {

/// Shows frames in a window from a thread of its own. Swapping buffers may block for as long as the window
/// is out of sight, and on Wayland nothing says that it is; so the game never swaps, and draws with a context
/// that only shares a frame with the window's.
class Display {
public:
    /// Starts the thread. The drawing context must be current, now and in every call.
    explicit Display(GLFWwindow* window);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    /// Joins the thread, so it needs `stop` to have succeeded, or no swap to be stuck.
    ~Display();

    /// Whether the last frame has been shown. Waits for it, but never past a quarter second from `show`.
    [[nodiscard]] bool ready();
    /// Once `ready`: binds the framebuffer to draw the next frame in, and gives its name.
    std::uint32_t bind(scene::Viewport size);
    /// Binds that framebuffer again.
    void rebind() const;
    /// Hands the frame to the thread, and returns at once.
    void show();
    /// Reads back the frame that was drawn last.
    [[nodiscard]] dat::Image frame_image() const;
    /// Makes a texture for ImGui. Free it before the window closes.
    [[nodiscard]] ui::Texture upload(const dat::Image& image) const;
    /// Stops the thread. False if it is stuck in a swap, so that the window cannot be closed in good order.
    [[nodiscard]] bool stop();

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
    std::uint32_t framebuffer_ = 0;
    std::chrono::steady_clock::time_point shown_at_;
    std::jthread thread_;
};

}  // namespace acdream::game
