#include "overlay_fixture.hpp"

#include <imgui_internal.h>

#include <limits>
#include <random>

namespace acdream::test {
namespace {

using Misuse = OverlayFixture;

/// Calls the functions of an acdream_ui in any order, with any values.
class Monkey {
public:
    explicit Monkey(unsigned seed) : random_{seed} {}

    void play(const acdream_ui* ui, int calls) {
        using U = acdream_ui;
        for (; calls > 0; --calls)
            one_of(ui, &U::same_line, &U::separator, &U::next_width, &U::next_key, &U::set_disabled, &U::text,
                   &U::button, &U::check_box, &U::selectable, &U::slider, &U::number_field, &U::text_field,
                   &U::choice, &U::progress, &U::icon, &U::tooltip, &U::mouse, &U::begin_area, &U::begin_fold,
                   &U::begin_tabs, &U::begin_tab, &U::begin_tab, &U::begin_tooltip, &U::begin_menu,
                   &U::begin_table, &U::next_row, &U::next_row, &U::next_row, &U::next_cell, &U::sort_order,
                   &U::end, &U::end, &U::end, &U::canvas, &U::canvas_size, &U::pointer, &U::draw_line,
                   &U::draw_box, &U::draw_circle, &U::draw_text, &U::draw_icon, &U::mark_object,
                   &U::mark_place, &U::mark_line, &U::project);
    }

private:
    template <class Value>
    Value among(std::initializer_list<Value> values) {
        return values.begin()[random_() % values.size()];
    }
    void one_of(const acdream_ui* ui, auto... members) {
        auto skipped = random_() % sizeof...(members);
        ((skipped-- == 0 ? call(ui->*members, random_() % 50 == 0 ? nullptr : ui) : void()), ...);
    }
    template <class Returned, class... Arguments>
    void call(Returned (*function)(const acdream_ui*, Arguments...), const acdream_ui* ui) {
        function(ui, any(Arguments{})...);
    }

    bool any(bool) { return random_() % 3 != 0; }
    std::uint32_t any(std::uint32_t) { return among<std::uint32_t>({0, 1, 2, 3, 15, 64}); }
    std::size_t any(std::size_t) { return among<std::size_t>({0, 1, 8, sizeof buffer_}); }
    template <std::floating_point Number>
    Number any(Number) {
        using Limits = std::numeric_limits<Number>;
        return among<Number>({0, 0, 1, -1, 60, 200, 200, -40, Limits::min(), Limits::max(), Limits::lowest(),
                              Limits::infinity(), Limits::quiet_NaN()});
    }
    const char* any(const char*) {
        return among<const char*>(
            {nullptr, "", "a", "a", "##", "###a", "%n%s", "x\n\ny", "\xFF\xC3", long_.c_str()});
    }
    char* any(char*) {
        std::ranges::fill(buffer_, 'x');  // With no end.
        return among<char*>({nullptr, buffer_, buffer_});
    }
    const char* const* any(const char* const*) {
        for (const char*& text : texts_) text = any(text);
        return among<const char* const*>({nullptr, texts_, texts_});
    }
    template <class Value>
        requires std::is_arithmetic_v<Value>
    Value* any(Value*) {
        Value& value = std::get<Value>(values_) = any(Value{});
        return among<Value*>({nullptr, &value, &value});
    }
    const acdream_position* any(const acdream_position*) {
        place_ = {among({0U, 0xA9B40001U, ~0U}), any(0.0F), any(0.0F), any(0.0F)};
        return among<const acdream_position*>({nullptr, &place_});
    }
    const acdream_table* any(const acdream_table*) {
        for (float& width : widths_) width = any(width);
        table_ = {among<std::uint32_t>({0, 16, sizeof table_, sizeof table_, sizeof table_}),
                  any(0U),
                  among({0U, 1U, 3U, 3U, 64U, 65U}),
                  among({0U, 1U, 9U, ~0U}),
                  any(table_.titles),
                  among<const float*>({nullptr, widths_}),
                  any(0.0F)};
        return among<const acdream_table*>({nullptr, &table_, &table_, &table_});
    }

    std::mt19937 random_;
    std::string long_ = std::string(20'000, 'W');
    char buffer_[16]{};
    const char* texts_[64]{};
    float widths_[64]{};
    std::tuple<bool, std::uint32_t, float, double> values_;
    acdream_position place_{};
    acdream_table table_{};
};

/// The depths of ImGui's stacks.
std::vector<int> depths() {
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    return {imgui.CurrentWindowStack.Size, imgui.ColorStack.Size,         imgui.StyleVarStack.Size,
            imgui.FontStack.Size,          imgui.GroupStack.Size,         imgui.BeginPopupStack.Size,
            imgui.ItemFlagsStack.Size,     imgui.CurrentTabBarStack.Size, imgui.CurrentWindow->IDStack.Size,
            imgui.CurrentTable != nullptr};
}

TEST_F(Misuse, NoOrderOfCallsOrValuesHarmsAnotherPluginsWindow) {
    Plugin bo = start("bo");
    std::mt19937 hand{7};
    unsigned seed = 0;
    const auto play = [&](sdk::Ui ui) { Monkey{seed}.play(ui.get(), 150); };
    const auto layer = ann.overlay.layer(play);
    const sdk::Window windows[]{ann.overlay.window("Sized", play, {600, 700, 0, 0.01F}),
                                ann.overlay.window("Fitted", play, {.x = 0.5F})};
    std::set<std::vector<int>> seen;
    const auto witness = bo.overlay.window("RecordingClient", [&](sdk::Ui) { seen.insert(depths()); });

    ImGuiIO& io = ImGui::GetIO();
    for (; seed < 120; ++seed) {
        for (const sdk::Window& window : windows) window.show();
        for (int step = 0; step < 8; ++step) {
            if (step % 4 == 0 && !controls.empty())
                io.MousePos =
                    std::next(controls.begin(), static_cast<long>(hand() % controls.size()))->second;
            io.MouseDown[seed % 3 == 0 ? 1 : 0] = step % 4 == 1;
            io.AddInputCharacter('7');
            frame();
        }
    }
    EXPECT_EQ(seen.size(), 1U);
}

TEST_F(Misuse, CallsOutsideTheCallBackOrItsThreadDoNothing) {
    const acdream_ui* kept = nullptr;
    const auto window = ann.overlay.window("W", [&](sdk::Ui ui) {
        kept = ui.get();
        std::thread{[&] { ui.text("elsewhere"); }}.join();
        ui.text("here");
    });
    frame(3);
    Monkey{1}.play(kept, 1000);
    EXPECT_FALSE(kept->begin_tabs(kept));
    EXPECT_THAT(controls, testing::ElementsAre(testing::Key("W/here")));
}

TEST_F(Misuse, NullsAndOthersWindowsAreRefused) {
    const acdream_ext_overlay& table = ann.overlay.table();
    const acdream_host* host = ann.host.get();
    const acdream_draw_callback nothing = [](void*, const acdream_ui*) {};
    acdream_window shortest{.struct_size = sizeof(std::uint32_t), .flags = ACDREAM_WINDOW_HIDDEN};
    EXPECT_EQ(table.add_window(host, nullptr, nothing, nullptr), 0U);
    EXPECT_EQ(table.add_window(nullptr, &shortest, nothing, nullptr), 0U);
    EXPECT_EQ(table.add_window(host, &shortest, nullptr, nullptr), 0U);
    EXPECT_EQ(table.add_layer(host, nullptr, nullptr), 0U);
    EXPECT_EQ(table.add_hotkey(host, nullptr, nullptr, [](void*) {}, nullptr), 0U);

    const acdream_subscription window = table.add_window(host, &shortest, nothing, nullptr);
    const Plugin bo = start("bo");
    table.show_window(bo.host.get(), window, false);
    table.set_window_title(host, window, nullptr);
    frame();
    EXPECT_TRUE(table.window_shown(host, window));
}

}  // namespace
}  // namespace acdream::test
