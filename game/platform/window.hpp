#pragma once

#include "display.hpp"
#include "input.hpp"
#include "ui/gui_context.hpp"

#include <acdream/base/result.hpp>
#include <acdream/scene/view.hpp>

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <string>

namespace acdream::game {

/// The window, with its GL context and Dear ImGui. There is one at a time.
class Window {
public:
    /// Opens the window. `size` is in pixels; without it the window is 1280x720 times the monitor's scale.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(std::optional<scene::Viewport> size);
    /// `hidden_window` is never shown: all is drawn with its context.
    Window(GLFWwindow* handle, GLFWwindow* hidden_window);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Starts a frame, and gives the input that no panel took.
    [[nodiscard]] Input begin_frame();
    /// Ends a frame that is not drawn.
    void skip_frame();
    /// Draws ImGui's windows over the frame.
    void draw_gui();
    /// Shows the frame, and never waits for that.
    void end_frame();
    /// Whether a frame would be seen. False while the window is minimised, or is still showing the last.
    [[nodiscard]] bool can_draw();
    /// Binds the framebuffer for the next frame, of this size, and returns its name.
    [[nodiscard]] std::uint32_t framebuffer(scene::Viewport size) { return display_->bind(size); }
    /// Reads back the frame with its panels. Call it between `draw_gui` and `end_frame`.
    [[nodiscard]] dat::Image frame_image() const { return display_->frame_image(); }
    /// The frame's keys even if a text field took them, but then only with Alt.
    [[nodiscard]] const Input& shortcuts() const { return shortcuts_; }

    /// Makes a texture for ImGui. Free it before the window closes.
    [[nodiscard]] ui::Texture upload(const dat::Image& image) const { return display_->upload(image); }

    [[nodiscard]] bool focused() const;
    [[nodiscard]] bool full_screen() const;
    /// Enters or leaves the full screen, on the window's monitor and in that monitor's mode.
    void set_full_screen(bool full);
    [[nodiscard]] bool closing() const;
    /// The window's size in pixels, which is never empty.
    [[nodiscard]] scene::Viewport viewport() const;
    /// Sets the title, which may hold a server's text.
    void set_title(const std::string& title);
    /// Chooses the game's theme or the viewer's plain one, from the next frame on.
    void set_themed(bool themed);
    void hide();
    /// Stops the display thread. False if a swap is stuck; the window must then never be destroyed.
    [[nodiscard]] bool stop_showing() { return display_->stop(); }

private:
    struct Click {
        double time = 0;
        Vec2 cursor;
    };

    struct ButtonEvent {
        bool down = false;
        Vec2 cursor;
    };

    /// Gives an ImGui that has no queue of events the taps and clicks that were shorter than a frame.
    void feed_old_imgui(const Input& input);
    void on_key(int key, int action);
    void on_button(int button, int action);
    void on_cursor(const Vec2& cursor);
    /// Hides the cursor and frees it from the edges of the screen, for a drag that turns the view.
    /// It comes back where the drag began.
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
    std::optional<ui::GuiContext> gui_;
    /// Modifiers that were down when a key was struck. They count for that frame, however soon they are let
    /// go.
    Input::Keys tapped_modifiers_;
    Vec2 cursor_ = Vec2::Zero();
    Vec2 press_cursor_ = Vec2::Zero();     // Where the last button went down.
    std::deque<ButtonEvent> left_events_;  // Those that ImGui has yet to see.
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
