#include "core/message_router.hpp"

#include <acdream/dat/detail/string_hash.hpp>

#include <acdream/net/messages/housing.hpp>

#include <fmt/core.h>

namespace acdream::client {
namespace {

constexpr std::size_t max_titles = 4096;

/// The portal dat names each number, and the hash of that name is a key in the language dat.
std::string name_of_title(const world::Assets& assets, std::uint32_t title) {
    const auto keys = optional_table(assets, Id<dat::EnumMapper>{0x22000041});
    const auto words = optional_table(assets, Id<dat::StringTable>{0x2300000E});
    const std::string* key = keys ? keys->names.find(title) : nullptr;
    const dat::StringEntry* entry =
        key != nullptr && words ? words->strings.find(dat::detail::string_hash(*key)) : nullptr;
    return entry != nullptr && !entry->pieces.empty() ? entry->pieces.front()
                                                      : fmt::format("Title {}", title);
}

void handle_titles(ClientContext& context, s2c::Titles& sent) {
    sent.titles.resize(std::min(sent.titles.size(), max_titles));
    context.state.titles = {std::move(sent.titles), sent.shown};
    context.changed(Part::titles);
    // These come once, on entering. The house comes only when asked for.
    context.send(c2s::QueryHouse{});
}

void handle_title(ClientContext& context, s2c::TitleAdded& sent) {
    Titles& titles = context.state.titles;
    if (sent.shown) titles.shown = sent.title;
    context.changed(Part::titles);
    if (std::ranges::count(titles.earned, sent.title) > 0 || titles.earned.size() >= max_titles) return;
    titles.earned.push_back(sent.title);
    context.world_session.chat.expects_title_notice = true;
    context.print(fmt::format("You have earned the title {}.", name_of_title(context.assets, sent.title)),
                  Channel::advancement);
    context.emit(event::TitleEarned{sent.title});
}

}  // namespace

void route_titles(MessageRouter& router) {
    router.add(handle_titles);
    router.add(handle_title);
}

ActionId Client::set_title(std::uint32_t title) {
    ClientContext& context = *context_;
    if (const auto refused = context.actions.refuse_unless_in_world()) return *refused;
    // ACE would grant it.
    if (std::ranges::count(context.state.titles.earned, title) == 0)
        return context.actions.refuse("You have not earned that title.");
    context.send(c2s::SetTitle{title});
    return context.actions.confirm_by_ping(
        ActionKind::ping, [title](const State& state) { return succeeded_if(state.titles.shown == title); });
}

std::string Client::title_name(std::uint32_t title) const {
    return name_of_title(assets(), title);
}

}  // namespace acdream::client
