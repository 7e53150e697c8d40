#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace acdream::hud {
namespace {

constexpr float dialog_width = 380;

Placement fitting(std::string_view words, float lower) {
    words = words.substr(0, 4000);
    const float height =
        ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, scaled(dialog_width - 30)).y;
    Placement placement = layout::dialog({dialog_width, 84 + std::min(height * 100 / scaled(100), 300.0F)});
    placement.offset.y = lower;
    return placement;
}

void show_words(std::string_view words) {
    const ScrollArea scroller{"words", button_rows(1)};
    paragraph(words);
}

std::optional<bool> yes_or_no(std::string_view words) {
    show_words(words);
    const bool yes = button("Yes", true, (dialog_width - 22) / 2);
    ImGui::SameLine();
    const bool no = button("No", true, -1);
    return yes || no ? std::optional{yes} : std::nullopt;
}

void draw_amount(Context& ui) {
    Context::Amount& amount = ui.amount;
    const Window window{ui, "amount", layout::dialog({300, 122}), WindowId::amount, ui.name_of(amount.stack)};
    ImGui::AlignTextToFramePadding();
    text("How many?");
    ImGui::SameLine(scaled(192));
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    number_field("number", amount.chosen, false);
    const auto left_by = [](ImGuiKey key) {
        return ImGui::IsItemDeactivated() && ImGui::IsKeyDown(key_index(key));
    };
    bool confirmed = left_by(ImGuiKey_Enter) || left_by(keypad_enter);
    bool cancelled = left_by(ImGuiKey_Escape);
    amount.chosen = std::clamp(amount.chosen, 1, amount.max);
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##slider", &amount.chosen, 1, amount.max, "", ImGuiSliderFlags_NoInput);
    confirmed |= button("OK", true, 139);
    ImGui::SameLine();
    cancelled |= button("Cancel", true, -1);
    if (confirmed) ui.defer(amount.on_chosen, amount.chosen == amount.max ? Client::all : amount.chosen);
    if (confirmed || cancelled) ui.close(WindowId::amount);
}

void draw_editor(Context& ui) {
    Context::TextEditor& editor = ui.editor;
    const Window window{ui, "writing", layout::dialog({440, 300}), WindowId::text_editor, editor.title};
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    text_area("text", editor.text, {-1, -button_rows(2)});
    const std::string words = editor.text.substr(0, editor.text.find('\0'));
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    draw_text(ImGui::GetCursorScreenPos(), size,
              editor.failure.empty() ? fmt::format("{} of {} characters", words.size(), editor.max_length)
                                     : editor.failure,
              {editor.failure.empty() && words.size() <= editor.max_length ? color::faint : color::bad});
    ImGui::Dummy(size);
    if (button("Write", editor.sent == client::ActionId::none, 209))
        ui.defer([&editor, words](Client& client) { editor.sent = editor.send(client, words); });
    ImGui::SameLine();
    if (button("Cancel", true, -1)) ui.close(WindowId::text_editor);
}

}  // namespace

void end_editing(Context& ui, const client::event::ActionEnded& ended) {
    if (ended.action != ui.editor.sent) return;
    ui.editor.sent = {};
    ui.editor.failure = ended.failure;
    if (ended.failure.empty()) ui.close(WindowId::text_editor);
}

void draw_dialogs(Context& ui) {
    if (ui.is_open(WindowId::text_editor)) draw_editor(ui);
    if (ui.is_open(WindowId::message)) {
        const std::string words = ui.messages.front();
        const Window window{ui, "message", fitting(words, 0), WindowId::message, "Message"};
        show_words(words);
        if (button("OK", true, -1)) ui.close(WindowId::message);
    }
    if (ui.is_open(WindowId::confirmation)) {
        const client::Confirmation& asked = ui.state.confirmations.front();
        const Window window{ui, "confirmation", fitting(asked.question, 30), WindowId::confirmation,
                            "Confirmation"};
        if (const auto answer = yes_or_no(asked.question)) ui.defer(&Client::answer, asked, *answer);
    }
    if (ui.is_open(WindowId::question)) {
        const Window window{ui, "question", fitting(ui.question.text, 60), WindowId::question,
                            "Confirmation"};
        const auto answer = yes_or_no(ui.question.text);
        if (answer == true) ui.defer(ui.question.on_yes);
        if (answer) ui.close(WindowId::question);
    }
    if (ui.is_open(WindowId::amount)) draw_amount(ui);
}

}  // namespace acdream::hud
