#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <utility>

namespace acdream::hud {

void BookPanel::draw_edit_buttons(Context& ui, const client::Book& book) const {
    const auto write_on = [&](std::size_t page, const std::string& text) {
        ui.begin_editing({fmt::format("Page {}", page + 1), text, book.longest_page,
                          [page, id = book.id](Client& client, std::string_view words) {
                              // Another book may have been opened meanwhile.
                              if (client.state().book && client.state().book->id != id) client.close_book();
                              return client.write_page(page, words);
                          }});
    };
    const bool writable = page_ < book.pages.size() && book.pages[page_].writable && book.pages[page_].text;
    if (button("Write", writable, 124)) write_on(page_, book.pages[page_].text.value_or(""));
    ImGui::SameLine();
    if (button("New page", book.pages.size() < book.most_pages, 124)) write_on(book.pages.size(), "");
    ImGui::SameLine();
    if (button("Delete page", writable, -1))
        ui.ask("Delete this page?", [page = page_, id = book.id](Client& client) {
            if (client.state().book && client.state().book->id == id) client.delete_page(page);
        });
}

void BookPanel::draw(Context& ui) {
    constexpr ImU32 paper = IM_COL32(224, 208, 170, 255), ink = IM_COL32(44, 30, 18, 255);
    const auto& book = ui.state.book;
    if (!book || book->id != book_) *this = {};
    if (!book) return;
    book_ = book->id;
    const std::size_t pages = book->pages.size();
    if (const std::size_t before = std::exchange(pages_, pages); before != pages) {
        if (before != 0 && pages > before) page_ = pages - 1;
        asked_.reset();
    }
    if (page_ >= pages) page_ = pages > 0 ? pages - 1 : 0;
    const bool editable =
        ui.state.owns(book_) &&
        (pages < book->most_pages || std::ranges::any_of(book->pages, &client::Book::Page::writable));
    const client::Book::Page* page = pages > 0 ? &book->pages[page_] : nullptr;
    if (page != nullptr && !page->text && std::exchange(asked_, page_) != page_)
        ui.defer(&Client::read_page, page_);

    const Window window{ui, "book", layout::dialog({400, 400}), WindowId::book,
                        ui.find(book_) ? ui.name_of(book_) : "Book"};
    ImGui::PushStyleColor(ImGuiCol_ChildBg, paper);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, scaled(18, 14));
    ImGui::BeginChild(static_cast<ImGuiID>(page_ + 1), {0, -button_rows(editable ? 2 : 1)}, true,
                      ImGuiWindowFlags_NoNav);
    if (page_ == 0 && !book->inscription.empty()) {
        paragraph(book->inscription, ink);
        ImGui::Separator();
    }
    paragraph(page != nullptr ? page->text.value_or("\u2026") : "The pages are blank.", ink);
    if (page != nullptr && !page->author.empty()) paragraph("\n\u2014 " + page->author, ink);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (editable) draw_edit_buttons(ui, *book);

    const ImVec2 at = ImGui::GetCursorScreenPos(),
                 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    if (pages > 0) draw_text(at, size, fmt::format("Page {} of {}", page_ + 1, pages), {color::faint, 0.5F});
    if (button("Back", page_ > 0, 90)) --page_;
    ImGui::SetCursorScreenPos({at.x + size.x - scaled(90), at.y});
    if (button("Next", page_ + 1 < pages, 90)) ++page_;
}

}  // namespace acdream::hud
