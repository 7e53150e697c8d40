#include "context.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace acdream::hud {
namespace {

template <class Record>
std::shared_ptr<const Record> table_of(const Client& client, Id<Record> id = {Record::kind.first}) {
    return client.assets().dats().contains(id) ? client.assets().get(id) : nullptr;
}

bool shares_the_left(Pane pane) {
    return pane >= Pane::sheet && pane <= Pane::social;
}

}  // namespace

Context::Context(Client& played, Icons& pictures)
    : client{played}, state{played.state()}, icons{pictures}, skills{table_of<dat::SkillTable>(played)},
      experience{table_of<dat::ExperienceTable>(played)},
      components{table_of<dat::SpellComponentTable>(played)}, played_{played} {}

void Context::act() {
    do {
        for (const auto& action : std::exchange(waiting_, {})) action(played_);
        follow_state();
    } while (!waiting_.empty());
}

void Context::open(Pane pane) {
    std::erase_if(panes_, [&](Pane other) {
        return other == pane || (shares_the_left(pane) && shares_the_left(other));
    });
    panes_.push_back(pane);
}

void Context::close(Pane pane) {
    std::erase(panes_, pane);
    if (pane == Pane::container) later(&Client::close_container);
    if (pane == Pane::vendor) later(&Client::close_vendor);
    if (pane == Pane::trade) later(&Client::close_trade);
    if (pane == Pane::book) later(&Client::close_book);
    if (pane == Pane::salvage) later(&Client::close_salvage);
    if (pane == Pane::crystal) later(&Client::close_house_offer);
    if (pane == Pane::confirmation && !state.confirmations.empty())
        later(&Client::answer, state.confirmations.front(), false);
    if (pane == Pane::message && !messages.empty()) messages.pop_front();
}

bool Context::is_open(Pane pane) const {
    return std::ranges::find(panes_, pane) != panes_.end();
}

std::optional<Pane> Context::top() const {
    return panes_.empty() ? std::nullopt : std::optional{panes_.back()};
}

void Context::set_open(Pane pane, bool wanted) {
    // One that was just closed stays in the state until `act`.
    if (wanted == is_open(pane) || (wanted && !waiting_.empty())) return;
    if (!wanted) {
        std::erase(panes_, pane);
        return;
    }
    const bool moves_items = pane == Pane::container || pane == Pane::vendor || pane == Pane::trade ||
                             pane == Pane::salvage || pane == Pane::crystal;
    if (moves_items && !is_open(Pane::inventory)) open(Pane::inventory);
    // They would lie on top of each other. A trade is another player's too, so only the player ends it.
    for (const Pane rival : {Pane::container, Pane::vendor, Pane::salvage, Pane::crystal})
        if (moves_items && is_open(rival)) close(rival);
    open(pane);
}

void Context::follow_state() {
    set_open(Pane::container, state.find(state.open_container) != nullptr);
    set_open(Pane::vendor, state.vendor.has_value());
    set_open(Pane::trade, state.trade.has_value());
    set_open(Pane::book, state.book.has_value());
    set_open(Pane::salvage, state.owns(state.salvage_tool));
    set_open(Pane::crystal, state.house_offer.has_value());
    set_open(Pane::confirmation, !state.confirmations.empty());
    set_open(Pane::message, !messages.empty());
    // An open appraisal follows the selection.
    if (std::exchange(selection_, state.selection) != state.selection && is_open(Pane::appraisal) &&
        state.selection != ObjectId::none && state.selection != examined)
        played_.appraise(examined = state.selection);
    if (find(examined) == nullptr) set_open(Pane::appraisal, false);
    played_.watch_appraisal(is_open(Pane::appraisal) ? examined : ObjectId::none);
    if (find(amount.stack) == nullptr) set_open(Pane::amount, false);
    if (find(aiming) == nullptr) aiming = {};
}

void Context::ask(std::string text, std::function<void(Client&)> on_yes) {
    question = {std::move(text), std::move(on_yes)};
    open(Pane::question);
}

void Context::begin_writing(Writing what) {
    writing = std::move(what);
    writing.text.resize(writing.text.size() + 4 * std::min<std::size_t>(writing.longest, 30'000) + 1);
    open(Pane::writing);
}

void Context::with_amount(ObjectId stack, bool asks, std::function<void(Client&, int)> action) {
    const Object* item = find(stack);
    if (!asks || item == nullptr || item->stack_size < 2) return later(std::move(action), Client::all);
    amount = {stack, item->stack_size / 2, item->stack_size, std::move(action)};
    open(Pane::amount);
}

const Object* Context::find(ObjectId id) const {
    if (const Object* object = state.find(id); object != nullptr || !state.vendor) return object;
    for (const auto& ware : state.vendor->wares)
        if (ware.item.id == id) return &ware.item;
    return nullptr;
}

const Object* Context::selected_player() const {
    const Object* selected = state.find(state.selection);
    const bool is_player = selected != nullptr && selected->has(client::ObjectFlag::player);
    return is_player && selected->id != state.player.id ? selected : nullptr;
}

std::string Context::name_of(const Object& object) const {
    const std::string name = client.full_name(object);
    return object.stack_size > 1 ? fmt::format("{} ({})", name, object.stack_size) : name;
}

std::string Context::name_of(ObjectId id) const {
    const Object* object = find(id);
    return object != nullptr ? name_of(*object) : "Someone";
}

std::string_view Context::skill_name(std::uint32_t skill) const {
    const dat::Skill* known = skills ? skills->skills.find(skill) : nullptr;
    return known != nullptr ? std::string_view{known->name} : "Unknown skill";
}

const std::string& Context::title_name(std::uint32_t title) {
    const auto [known, is_new] = title_names_.try_emplace(title);
    if (is_new) known->second = client.title_name(title);
    return known->second;
}

void Context::click(ObjectId object) {
    if (aiming == ObjectId::none) return later(&Client::select, object);
    if (object == aiming) return;  // The end of the double click that took it up.
    if (object != ObjectId::none) later(&Client::use_on, aiming, object);
    aiming = {};
}

void Context::use(ObjectId object) {
    const Object* item = state.find(object);
    if (item == nullptr) return;
    const bool aims = item->needs_target() && item->fits == 0 && !item->is(client::ItemType::salvage_tool) &&
                      state.owns(object);
    aiming = aims ? object : ObjectId::none;
    if (!aims) later(&Client::activate, object);
}

void Context::examine(ObjectId object) {
    if (find(object) == nullptr) return;
    examined = object;
    open(Pane::appraisal);
    later(&Client::appraise, object);
}

void Context::split(ObjectId stack) {
    const Object* item = state.find(stack);
    if (item == nullptr || item->stack_size < 2 || !state.owns(stack)) return;
    put({.id = std::to_underlying(stack), .splits = true},
        item->container != ObjectId::none ? item->container : state.player.id, 0);
}

void Context::put(const Drag& item, ObjectId container, int place, const Object* target) {
    const Object* moved = state.find(item.object());
    if (moved == nullptr || moved == target) return;
    const bool merges = target != nullptr && target->weenie_class == moved->weenie_class &&
                        target->stack_size < target->max_stack_size;
    const bool enters = target != nullptr && target->item_capacity > 0 && moved->item_capacity <= 0;
    const ObjectId to = merges || enters ? target->id : container;
    with_amount(moved->id, item.splits, [=, id = moved->id](Client& played, int count) {
        merges ? played.merge(id, to, count) : played.put_in_pack(id, to, enters ? 0 : place, count);
    });
}

void Context::begin_tell(std::string_view name) {
    typing = fmt::format("/tell {}, ", name);
}

void Context::mark(std::string_view name) {
    const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
    const ImVec2 middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
    if (!places || !ImGui::IsRectVisible(middle, middle)) return;
    std::string key = fmt::format("{}/{}", window, name);
    for (int nth = 2; places->contains(key); ++nth) key = fmt::format("{}/{} {}", window, name, nth);
    (*places)[key] = middle;
}

}  // namespace acdream::hud
