#include "layout.hpp"
#include "panels.hpp"
#include "widgets.hpp"

#include <algorithm>

// Titles and contracts.

namespace acdream::hud {
namespace {

void show_place(std::string_view label, const std::string& person, const dat::Location& place) {
    std::string where = person;
    if (place.cell && !place.cell.indoors())
        where += (where.empty() ? "" : ", ") + map_coordinates({place.cell, unpack(place.frame)});
    if (!where.empty()) key_value(label, where);
}

}  // namespace

void draw_titles(Context& ui) {
    const client::Titles& titles = ui.state.titles;
    std::vector<std::pair<std::string, std::uint32_t>> named;
    named.reserve(titles.earned.size());
    for (const std::uint32_t title : titles.earned) named.emplace_back(ui.title_name(title), title);
    std::ranges::sort(named);
    paragraph(named.empty() ? "You have earned no title." : "Click the title that others are to see.",
              color::faint);
    const ScrollArea list{"titles"};
    for (const auto& [name, title] : named) {
        const bool shown = title == titles.shown;
        if (list_row(ui, {}, name, shown ? "Shown" : "", shown) && !shown)
            ui.defer(&Client::set_title, title);
    }
}

void ContractsPage::draw(Context& ui) {
    const std::vector<client::Contract>& contracts = ui.state.contracts;
    if (contracts.empty())
        return paragraph("You have no contracts. People give and sell them.", color::faint);
    const auto found = std::ranges::find(contracts, chosen_, &client::Contract::id);
    const client::Contract& chosen = found != contracts.end() ? *found : contracts.front();
    {
        const ScrollArea list{"contracts", scaled(150) + button_rows(1)};
        for (const client::Contract& contract : contracts)
            if (list_row(ui, {}, contract.terms->name, contract.status(ui.state.time), &contract == &chosen))
                chosen_ = contract.id;
    }
    const dat::Contract& terms = *chosen.terms;
    {
        const ScrollArea details{"terms", button_rows(1)};
        heading(terms.name);
        paragraph(terms.description);
        key_value("Status", chosen.status(ui.state.time), color::gold);
        show_place("Begins with", terms.start_npc, terms.start_location);
        show_place("Takes place at", "", terms.quest_area);
        show_place("Ends with", terms.end_npc, terms.end_location);
    }
    if (button("Abandon", true, -1))
        ui.ask(fmt::format("Abandon the contract for {}?", terms.name),
               [id = chosen.id](Client& client) { client.abandon_contract(id); });
}

}  // namespace acdream::hud
