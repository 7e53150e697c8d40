#pragma once

#include "input.hpp"
#include "screen/display.hpp"
#include "screens/form.hpp"

#include <acdream/base/result.hpp>
#include <acdream/scene/view.hpp>

#include <array>
#include <memory>
#include <string>

namespace acdream::game {

/// The window, with its GL context and Dear ImGui. There is one at a time.
class Window {
public:
    /// `size` is in pixels. Without it the window is 1280x720 times the monitor's scale.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(std::optional<scene::Viewport> size);
    /// `backstage` is never shown: all is drawn with its context.
    Window(GLFWwindow* handle, GLFWwindow* backstage);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Starts a frame, and gives the input that no panel took.
    [[nodiscard]] Input begin_frame();
    /// Ends a frame that has no picture.
    void skip_frame();
    /// Over the picture.
    void draw_panels();
    /// Shows the picture, and never waits for that.
    void end_frame();
    /// Whether a picture would be seen, as far as is known: one that is minimised, or is still showing the
    /// last, takes none.
    [[nodiscard]] bool can_draw();
    /// The framebuffer for the picture, of this size.
    [[nodiscard]] std::uint32_t canvas(scene::Viewport size) { return display_->bind(size); }
    /// With the panels. Call it between `draw_panels` and `end_frame`.
    [[nodiscard]] dat::Image picture() const { return display_->picture(); }
    /// The frame's keys even if a text field took them, but then only with Alt.
    [[nodiscard]] const Input& shortcuts() const { return shortcuts_; }

    [[nodiscard]] bool focused() const;
    [[nodiscard]] bool full_screen() const;
    /// On the monitor that the window is on, in the mode that it is in.
    void set_full_screen(bool full);
    [[nodiscard]] bool closing() const;
    /// In pixels; never empty.
    [[nodiscard]] scene::Viewport viewport() const;
    void set_title(const std::string& title);
    /// From the next frame on: the game's look, or else the viewer's plain one.
    void set_themed(bool themed);
    void hide();
    /// False if a swap is stuck. This must then never be destroyed.
    [[nodiscard]] bool stop_showing() { return display_->stop(); }

private:
    struct Click {
        double time = 0;
        Vec2 cursor;
    };

    void on_key(int key, int action);
    void on_button(int button, int action);
    void on_cursor(const Vec2& cursor);
    /// Hides the cursor and frees it from the edges of the screen, for a drag that turns the view.
    void capture_cursor(bool captured);
    /// Pixels in one of GLFW's screen coordinates: 2 on a scaled Wayland or macOS display.
    [[nodiscard]] float pixel_density() const;
    void follow_scale();

    GLFWwindow* handle_;
    std::optional<Display> display_;
    std::array<int, 4> windowed_{};  // The place and size to come back to from the full screen.
    std::string title_;
    float fit_ = 1;
    float scale_ = 0;  // Screen coordinates in one pixel at 100% scale.
    Input input_, shortcuts_;
    screens::Keyboard keyboard_;
    /// Modifiers that were down when a key was struck. They count for that frame, however soon they are let
    /// go.
    Input::Keys chorded_;
    Vec2 cursor_ = Vec2::Zero();
    Input::Keys held_before_typing_;
    bool cursor_captured_ = false;
    bool left_down_ = false;
    bool right_down_ = false;
    bool themed_ = false;
    bool restyles_ = false;
    double polled_at_ = 0;
    std::optional<Click> first_click_;  // Of what may become a double click.
    float travel_ = 0;                  // Of the cursor, since a button went down.
};

}  // namespace acdream::game
