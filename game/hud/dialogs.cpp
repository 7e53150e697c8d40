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
    const Scroller scroller{"words", button_rows(1)};
    paragraph(words);
}

std::optional<bool> yes_or_no(Context& ui, std::string_view words) {
    show_words(words);
    const bool yes = button(ui, "Yes", true, (dialog_width - 22) / 2);
    ImGui::SameLine();
    const bool no = button(ui, "No", true, -1);
    return yes || no ? std::optional{yes} : std::nullopt;
}

void draw_amount(Context& ui) {
    Context::Amount& amount = ui.amount;
    const Window window{ui, "amount", layout::dialog({300, 122}), Pane::amount, ui.name_of(amount.stack)};
    ImGui::AlignTextToFramePadding();
    text("How many?");
    ImGui::SameLine(scaled(192));
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputInt("##number", &amount.chosen, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    ui.mark("number");
    const auto left_by = [](ImGuiKey key) {
        return ImGui::IsItemDeactivated() && ImGui::IsKeyDown(key_index(key));
    };
    bool confirmed = left_by(ImGuiKey_Enter) || left_by(keypad_enter);
    bool cancelled = left_by(ImGuiKey_Escape);
    amount.chosen = std::clamp(amount.chosen, 1, amount.most);
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##slider", &amount.chosen, 1, amount.most, "", ImGuiSliderFlags_NoInput);
    confirmed |= button(ui, "OK", true, 139);
    ImGui::SameLine();
    cancelled |= button(ui, "Cancel", true, -1);
    if (confirmed) ui.later(amount.on_chosen, amount.chosen == amount.most ? Client::all : amount.chosen);
    if (confirmed || cancelled) ui.close(Pane::amount);
}

void draw_writing(Context& ui) {
    Context::Writing& writing = ui.writing;
    const Window window{ui, "writing", layout::dialog({440, 300}), Pane::writing, writing.title};
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::InputTextMultiline("##text", writing.text.data(), writing.text.size(), {-1, -button_rows(2)});
    ui.mark("text");
    const std::string words = writing.text.substr(0, writing.text.find('\0'));
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    write(ImGui::GetCursorScreenPos(), size,
          writing.failure.empty() ? fmt::format("{} of {} letters", words.size(), writing.longest)
                                  : writing.failure,
          {writing.failure.empty() && words.size() <= writing.longest ? color::faint : color::bad});
    ImGui::Dummy(size);
    if (button(ui, "Write", writing.sent == client::ActionId::none, 209))
        ui.later([&writing, words](Client& client) { writing.sent = writing.send(client, words); });
    ImGui::SameLine();
    if (button(ui, "Cancel", true, -1)) ui.close(Pane::writing);
}

}  // namespace

void end_writing(Context& ui, const client::event::ActionEnded& ended) {
    if (ended.action != ui.writing.sent) return;
    ui.writing.sent = {};
    ui.writing.failure = ended.failure;
    if (ended.failure.empty()) ui.close(Pane::writing);
}

void draw_dialogs(Context& ui) {
    if (ui.is_open(Pane::writing)) draw_writing(ui);
    if (ui.is_open(Pane::message)) {
        const std::string words = ui.messages.front();
        const Window window{ui, "message", fitting(words, 0), Pane::message, "Message"};
        show_words(words);
        if (button(ui, "OK", true, -1)) ui.close(Pane::message);
    }
    if (ui.is_open(Pane::confirmation)) {
        const client::Confirmation& asked = ui.state.confirmations.front();
        const Window window{ui, "confirmation", fitting(asked.question, 30), Pane::confirmation,
                            "A question"};
        if (const auto answer = yes_or_no(ui, asked.question)) ui.later(&Client::answer, asked, *answer);
    }
    if (ui.is_open(Pane::question)) {
        const Window window{ui, "question", fitting(ui.question.text, 60), Pane::question, "Are you sure?"};
        const auto answer = yes_or_no(ui, ui.question.text);
        if (answer == true) ui.later(ui.question.on_yes);
        if (answer) ui.close(Pane::question);
    }
    if (ui.is_open(Pane::amount)) draw_amount(ui);
}

}  // namespace acdream::hud
