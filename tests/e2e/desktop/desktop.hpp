#pragma once

#include "support/program.hpp"

#include <acdream/dat/image.hpp>

#include <functional>

namespace acdream::test {

/// Asks again and again, and gives up only after long enough for a very busy machine.
[[nodiscard]] bool eventually(const std::function<bool()>& holds);

/// An X server of the test's own, on which the programs that it starts open their windows.
class Desktop {
public:
    /// `dpi` is what a desktop's scale setting tells programs: 192 is 200%.
    Desktop(int width, int height, int dpi = 96);
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// Runs xdotool with these words, and gives what it printed. `WINDOW` stands for the one window.
    std::string act(const std::string& words);
    /// Waits for the window to show a title that holds `text`.
    [[nodiscard]] bool titled(const std::string& text);
    /// As its close button does, once `titled` has found it.
    void close_window() const;
    /// These two do what a window manager would.
    void minimise_window() const;
    void take_focus() const;
    [[nodiscard]] dat::Image screen() const;

private:
    Program server_;
    std::string display_;
    std::string window_;
};

}  // namespace acdream::test
