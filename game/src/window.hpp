#pragma once

#include "input.hpp"

#include <acdream/base/result.hpp>
#include <acdream/scene/view.hpp>

#include <memory>
#include <string>

namespace acdream::game {

/// The window, with its GL context and Dear ImGui. There is one at a time.
class Window {
public:
    /// `size` is in pixels. Without it the window is 1280x720 times the monitor's scale.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(std::optional<scene::Viewport> size);
    explicit Window(GLFWwindow* handle);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Starts a frame, and gives the input that no panel took.
    [[nodiscard]] Input begin_frame();
    /// Draws the panels over the picture, and shows it.
    void end_frame();

    [[nodiscard]] bool closing() const;
    /// In pixels; never empty.
    [[nodiscard]] scene::Viewport viewport() const;
    void set_title(const std::string& title);
    /// From the next frame on: the game's look, or else the viewer's plain one.
    void set_themed(bool themed);
    void hide();

private:
    struct Click {
        double time = 0;
        Vec2 cursor;
    };

    void on_key(int key, int action);
    void on_button(int button, int action);
    void on_cursor(const Vec2& cursor);
    /// Pixels in one of GLFW's screen coordinates: 2 on a scaled Wayland or macOS display.
    [[nodiscard]] float pixel_density() const;
    void follow_scale();

    GLFWwindow* handle_;
    std::string title_;
    float scale_ = 0;  // Screen coordinates in one pixel at 100% scale.
    Input input_;
    /// Modifiers that were down when a key was struck. They count for that frame, however soon they are let
    /// go.
    Input::Keys chorded_;
    Vec2 cursor_ = Vec2::Zero();
    bool left_down_ = false;
    bool right_down_ = false;
    bool themed_ = false;
    bool restyles_ = false;
    double polled_at_ = 0;
    std::optional<Click> first_click_;  // Of what may become a double click.
    float travel_ = 0;                  // Of the cursor, since a button went down.
};

}  // namespace acdream::game
