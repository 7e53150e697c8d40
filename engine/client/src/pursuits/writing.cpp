#include "pursuits.hpp"
#include "spelling.hpp"
#include "text.hpp"

#include <acdream/net/messages/items.hpp>

#include <fmt/core.h>

// Inscriptions and books. ACE does not answer the first, and says of a page that it was written even when it
// was not, so both are read back.

namespace acdream::client {
namespace {

/// Refuses it, or else makes it fit to send. Unlike chat, it keeps its lines.
std::optional<ActionId> refuse_unless_legible(Game& game, std::string& text, std::size_t longest) {
    const std::optional<std::string> plain = spelt_in_ascii(trimmed(text));
    if (!plain) return game.ledger.refuse("That has a letter or sign that the server cannot take.");
    text = *plain;
    std::erase(text, '\r');
    std::ranges::replace_if(text, [](char letter) { return letter < ' ' && letter != '\n'; }, ' ');
    if (text.size() > longest)
        return game.ledger.refuse(fmt::format("That is too long: keep to {} letters.", longest));
    return std::nullopt;
}

std::string appraised_text(const State& state, ObjectId item, net::StringProperty key) {
    const auto found = state.appraisals.find(item);
    return found == state.appraisals.end()
               ? ""
               : value_or(found->second.properties.strings, std::to_underlying(key));
}

std::optional<ActionId> refuse_unless_writable(Game& game, std::size_t page, bool may_add) {
    const std::optional<Book>& book = game.state.book;
    if (!game.in_world() || !book) return game.ledger.refuse("Open a book first.");
    if (!game.state.owns(book->id)) return game.ledger.refuse("You must carry a book to write in it.");
    if (page >= book->pages.size() + may_add) return game.ledger.refuse("There is no such page.");
    if (page == book->pages.size() && page >= book->most_pages)
        return game.ledger.refuse("The book is full.");
    if (page < book->pages.size() && !book->pages[page].writable)
        return game.ledger.refuse("Only its author can change that page.");
    return std::nullopt;
}

/// Null unless it is the open one.
Book* open_book(Game& game, net::ObjectId id) {
    return game.state.book && game.state.book->id == ours(id) ? &*game.state.book : nullptr;
}

Book::Page page_of(const Game& game, net::BookPage& sent) {
    return {std::move(sent.author_name), std::move(sent.text),
            sent.ignore_author || ours(sent.author) == game.state.player.id};
}

void take_book(Game& game, s2c::Book& sent) {
    if (game.self() == nullptr) return;
    // A book on a hook is read by using the hook, and is never described.
    const Object* object = game.find(sent.book);
    const bool is_at_hand = object != nullptr && (object->position || game.state.owns(object->id));
    game.visit.reading_spot = is_at_hand ? std::nullopt : game.self()->position;
    Book& book = game.state.book.emplace(Book{ours(sent.book),
                                              std::move(sent.inscription),
                                              std::move(sent.scribe_name),
                                              {},
                                              sent.max_pages,
                                              sent.max_page_length});
    for (net::BookPage& page : sent.pages) book.pages.push_back(page_of(game, page));
    game.changed(Part::book);
}

void take_page(Game& game, s2c::Page& sent) {
    Book* book = open_book(game, sent.book);
    if (book == nullptr || sent.index >= book->pages.size()) return;
    sent.page.text = sent.page.text.value_or("");
    book->pages[sent.index] = page_of(game, sent.page);
    game.changed(Part::book);
}

}  // namespace

void route_writing(Routes& routes) {
    routes.add(take_book);
    routes.add(take_page);
    routes.add<s2c::PageAdded>([](Game& game, auto& sent) {
        Book* book = open_book(game, sent.book);
        if (book == nullptr || !sent.success || sent.index != book->pages.size() ||
            sent.index >= book->most_pages)
            return;
        book->pages.push_back({.text = "", .writable = true});
        game.changed(Part::book);
    });
    routes.add<s2c::PageDeleted>([](Game& game, auto& sent) {
        Book* book = open_book(game, sent.book);
        if (book == nullptr || !sent.success || sent.index >= book->pages.size()) return;
        book->pages.erase(book->pages.begin() + sent.index);
        game.changed(Part::book);
    });
    routes.add<s2c::PageWritten>([](Game&, auto&) {});
}

ActionId Client::inscribe(ObjectId item, std::string_view text) {
    Game& game = *game_;
    if (!game.in_world() || !game.state.owns(item)) return game.ledger.refuse("You do not have that.");
    if (!game.find(item)->has(ObjectFlag::inscribable))
        return game.ledger.refuse("That cannot be inscribed.");
    std::string words{text};
    if (const auto refused = refuse_unless_legible(game, words, max_inscription)) return *refused;
    game.send(c2s::Inscribe{theirs(item), words});
    game.send(c2s::Appraise{theirs(item)});
    return game.ledger.await_verdict(Awaits::verdict, [=](const State& state) {
        const std::string scribe = appraised_text(state, item, net::StringProperty::scribe_name);
        return worked_if(appraised_text(state, item, net::StringProperty::inscription) == words,
                         scribe.empty() ? nothing_changed
                                        : fmt::format("Only {} can change that inscription.", scribe));
    });
}

ActionId Client::write_page(std::size_t page, std::string_view text) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_writable(game, page, true)) return *refused;
    const Book& book = *game.state.book;
    std::string words{text};
    if (const auto refused =
            refuse_unless_legible(game, words, std::min<std::size_t>(book.longest_page, 30'000)))
        return *refused;
    const auto index = static_cast<std::uint32_t>(page);
    if (page == book.pages.size()) game.send(c2s::AddPage{theirs(book.id)});
    game.send(c2s::WritePage{theirs(book.id), index, words});
    game.send(c2s::ReadPage{theirs(book.id), index});
    return game.ledger.await_verdict(Awaits::verdict, [=, id = book.id](const State& state) {
        const std::optional<Book>& now = state.book;
        return worked_if(!now || now->id != id ||
                         (page < now->pages.size() && now->pages[page].text == words));
    });
}

ActionId Client::delete_page(std::size_t page) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_writable(game, page, false)) return *refused;
    const Book& book = *game.state.book;
    game.send(c2s::DeletePage{theirs(book.id), static_cast<std::uint32_t>(page)});
    return game.ledger.await_verdict(
        Awaits::verdict, [id = book.id, before = book.pages.size()](const State& state) {
            return worked_if(!state.book || state.book->id != id || state.book->pages.size() < before);
        });
}

ActionId Client::read_book(ObjectId book) {
    if (state().find(book) == nullptr) return game_->ledger.refuse("That is no longer there.");
    return game_->ledger.request(c2s::ReadBook{theirs(book)},
                                 [book](const State& now) { return now.book && now.book->id == book; });
}

ActionId Client::read_page(std::size_t page) {
    const auto& book = state().book;
    if (!book) return game_->ledger.refuse("Open a book first.");
    if (page >= book->pages.size()) return game_->ledger.refuse("There is no such page.");
    if (game_->spectating) return game_->ledger.end_now();
    // A book that is closed meanwhile has nothing more to read.
    return game_->ledger.request(c2s::ReadPage{theirs(book->id), static_cast<std::uint32_t>(page)},
                                 [page, id = book->id](const State& now) {
                                     return !now.book || now.book->id != id ||
                                            page >= now.book->pages.size() || now.book->pages[page].text;
                                 });
}

ActionId Client::close_book() {
    if (std::exchange(game_->state.book, std::nullopt)) game_->changed(Part::book);
    return game_->ledger.end_now();
}

}  // namespace acdream::client
