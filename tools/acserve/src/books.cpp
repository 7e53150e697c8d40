#include "pursuits.hpp"

#include "inventory.hpp"

namespace acdream::serve {
namespace {

constexpr std::array primer_pages{
    "GETTING ABOUT\n\nUse a thing to open it, pick it up or talk to it. Use the blue Lifestone, and it will "
    "call you back when you die.\n\nWhat you can lift depends on your Strength.",
    "FIGHTING\n\nWield a weapon, take your stance, and attack. A stronger blow takes longer to ready. A bow "
    "needs its arrows wielded too.\n\nWhen you are hurt, use a Healing Kit on yourself, or drink a Health "
    "Draught.",
    "MAGIC\n\nWield your wand to cast. Each spell needs its components, and sometimes burns one. Odo sells "
    "them all.\n\nSpend experience on your attributes and skills."};

constexpr ObjectId nobody{0xFFFFFFFF};

bool is_primer(const Thing& book) {
    return book.game.class_id == classes::book;
}

std::uint32_t most_pages(const Thing& book) {
    return is_primer(book) ? static_cast<std::uint32_t>(primer_pages.size()) : 10;
}

/// Null unless it is a book that the player carries.
Thing* carried_book(const Player& player, ObjectId id) {
    Thing* const book = owned(player, id);
    return book && book->is(Role::book) ? book : nullptr;
}

bool wrote(const Player& player, const Thing& book, std::uint32_t index) {
    return index < book.pages.size() && book.pages[index].author == player.id();
}

void read_page(Player& player, const c2s::ReadPage& order) {
    const Thing* const book = perceived(player, order.book);
    if (book && order.index < book->pages.size())
        player.send(s2c::Page{book->id, order.index, book->pages[order.index]});
}

void add_page(Player& player, const c2s::AddPage& order) {
    Thing* const book = carried_book(player, order.book);
    if (!book || is_primer(*book) || book->pages.size() >= most_pages(*book)) return;
    player.send(s2c::PageAdded{book->id, static_cast<std::uint32_t>(book->pages.size()), true});
    book->pages.push_back({.author = player.id(), .author_name = player.name(), .text = ""});
}

/// ACE says that it worked even if it did not.
void write_page(Player& player, const c2s::WritePage& order) {
    Thing* const book = carried_book(player, order.book);
    if (!book) return;
    if (wrote(player, *book, order.index)) book->pages[order.index].text = order.text;
    player.send(s2c::PageWritten{book->id, order.index, true});
}

void delete_page(Player& player, const c2s::DeletePage& order) {
    Thing* const book = carried_book(player, order.book);
    if (!book) return;
    const bool allowed = wrote(player, *book, order.index);
    if (allowed) book->pages.erase(book->pages.begin() + order.index);
    player.send(s2c::PageDeleted{book->id, order.index, allowed});
}

}  // namespace

/// The pages come without their text, which is asked for page by page.
void open_book(const Player& player, Thing& book) {
    if (is_primer(book) && book.pages.empty())
        for (const char* text : primer_pages)
            book.pages.push_back({.author = nobody, .author_name = "Maren", .text = text});
    s2c::Book sent{book.id,          most_pages(book),
                   most_pages(book), 1000,
                   book.pages,       is_primer(book) ? book.game.name : book.inscription,
                   nobody,           is_primer(book) ? "Maren" : book.scribe};
    for (BookPage& page : sent.pages) page.text.reset();
    player.send(sent);
}

void add_books(Handlers& handlers) {
    handlers.add_all(read_page, add_page, write_page, delete_page,
                     [](Player& player, const c2s::ReadBook& order) {
                         if (Thing* book = perceived(player, order.book); book && book->is(Role::book))
                             open_book(player, *book);
                     });
}

}  // namespace acdream::serve
