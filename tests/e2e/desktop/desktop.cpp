#include "desktop.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <thread>

// Last, and in a folder of its own: its macros clash with GoogleTest.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace acdream::test {
namespace {

using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

Connection connect_to(const std::string& display) {
    Connection connection{XOpenDisplay(display.c_str()), XCloseDisplay};
    if (!connection) throw std::runtime_error{"cannot connect to display " + display};
    return connection;
}

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

}  // namespace

bool eventually(const std::function<bool()>& holds) {
    using namespace std::chrono;
    const auto deadline = steady_clock::now() + seconds{90};
    while (!holds()) {
        if (steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(milliseconds{50});
    }
    return true;
}

Desktop::Desktop(int width, int height, int dpi)
    : server_{ACDREAM_XVFB,
              {"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               fmt::format("{}x{}x24", width, height)}} {
    if (!eventually([&] { return server_.out_so_far().contains('\n'); }))
        throw std::runtime_error{"Xvfb did not start"};
    display_ = ":" + first_line(server_.out_so_far());
    setenv("DISPLAY", display_.c_str(), 1);

    const Connection x = connect_to(display_);
    const std::string resources = fmt::format("Xft.dpi:\t{}\n", dpi);
    XChangeProperty(x.get(), DefaultRootWindow(x.get()), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(resources.data()),
                    static_cast<int>(resources.size()));
}

Desktop::~Desktop() {
    unsetenv("DISPLAY");
    server_.interrupt();
    server_.wait();
}

std::string Desktop::act(const std::string& words) {
    setenv("DISPLAY", display_.c_str(), 1);  // There may be several.
    std::vector<std::string> arguments;
    std::istringstream stream{words};
    for (std::string word; stream >> word;) arguments.push_back(word == "WINDOW" ? window_ : word);
    return Program{ACDREAM_XDOTOOL, arguments}.wait().out;
}

bool Desktop::titled(const std::string& text) {
    return eventually([&] {
        if (window_.empty()) window_ = first_line(act("search --onlyvisible --name ^(acdream|.*_viewer)"));
        return !window_.empty() && act("getwindowname WINDOW").contains(text);
    });
}

void Desktop::close_window() const {
    const Connection x = connect_to(display_);
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = std::stoul(window_),
                             .message_type = XInternAtom(x.get(), "WM_PROTOCOLS", False),
                             .format = 32}};
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(x.get(), "WM_DELETE_WINDOW", False));
    XSendEvent(x.get(), event.xclient.window, False, NoEventMask, &event);
    XSync(x.get(), False);
}

void Desktop::minimise_window() const {
    const Connection x = connect_to(display_);
    const Atom property = XInternAtom(x.get(), "WM_STATE", False);
    const long state[]{IconicState, None};
    XChangeProperty(x.get(), std::stoul(window_), property, property, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(state), 2);
    XUnmapWindow(x.get(), std::stoul(window_));
    XSync(x.get(), False);
}

void Desktop::take_focus() const {
    const Connection x = connect_to(display_);
    XSetInputFocus(x.get(), None, RevertToNone, CurrentTime);
    XSync(x.get(), False);
}

dat::Image Desktop::screen() const {
    const Connection x = connect_to(display_);
    dat::Image image{DisplayWidth(x.get(), 0), DisplayHeight(x.get(), 0)};
    XImage* grabbed = XGetImage(x.get(), DefaultRootWindow(x.get()), 0, 0, static_cast<unsigned>(image.width),
                                static_cast<unsigned>(image.height), AllPlanes, ZPixmap);
    image.rgba.assign(grabbed->data, grabbed->data + std::ptrdiff_t{4} * image.width * image.height);
    XDestroyImage(grabbed);
    for (std::uint8_t* pixel = image.rgba.data(); pixel != image.rgba.data() + image.rgba.size(); pixel += 4)
        std::swap(pixel[0], pixel[2]);
    return image;
}

}  // namespace acdream::test
