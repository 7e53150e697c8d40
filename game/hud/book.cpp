#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <utility>

namespace acdream::hud {

void BookPanel::draw(Context& ui) {
    constexpr ImU32 paper = IM_COL32(224, 208, 170, 255), ink = IM_COL32(44, 30, 18, 255);
    const auto& book = ui.state.book;
    if (!book || book->id != book_) *this = {};
    if (!book) return;
    book_ = book->id;
    const std::size_t pages = book->pages.size();
    if (page_ >= pages) page_ = 0;
    const client::Book::Page* page = pages > 0 ? &book->pages[page_] : nullptr;
    if (page != nullptr && !page->text && std::exchange(asked_, page_) != page_)
        ui.later(&Client::read_page, page_);

    const Window window{ui, "book", layout::dialog({400, 400}), Pane::book,
                        ui.find(book_) ? ui.name_of(book_) : "Book"};
    ImGui::PushStyleColor(ImGuiCol_ChildBg, paper);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, scaled(18, 14));
    ImGui::BeginChild(static_cast<ImGuiID>(page_ + 1), {0, -button_rows(1)}, true, ImGuiWindowFlags_NoNav);
    if (page_ == 0 && !book->inscription.empty()) {
        paragraph(book->inscription, ink);
        ImGui::Separator();
    }
    paragraph(page != nullptr ? page->text.value_or("\u2026") : "The pages are blank.", ink);
    if (page != nullptr && !page->author.empty()) paragraph("\n\u2014 " + page->author, ink);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();

    const ImVec2 at = ImGui::GetCursorScreenPos(),
                 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    if (pages > 0) write(at, size, fmt::format("Page {} of {}", page_ + 1, pages), {color::faint, 0.5F});
    if (button(ui, "Back", page_ > 0, 90)) --page_;
    ImGui::SetCursorScreenPos({at.x + size.x - scaled(90), at.y});
    if (button(ui, "Next", page_ + 1 < pages, 90)) ++page_;
}

}  // namespace acdream::hud
