#include "core/message_router.hpp"

#include <fmt/core.h>

#include <cmath>

namespace acdream::client {
namespace {

/// Seconds. For a quest that cannot be repeated, ACE sends the longest time that it can count.
constexpr double never = 1e9;

/// The two largest units: `2h 5m`.
std::string span_text(double seconds) {
    const auto whole = static_cast<int>(std::ceil(seconds));
    if (whole >= 86400) return fmt::format("{}d {}h", whole / 86400, whole / 3600 % 24);
    if (whole >= 3600) return fmt::format("{}h {}m", whole / 3600, whole / 60 % 60);
    return whole >= 60 ? fmt::format("{}m {}s", whole / 60, whole % 60) : fmt::format("{}s", whole);
}

std::shared_ptr<const dat::Contract> terms_of(const world::Assets& assets, std::uint32_t id) {
    const auto table = optional_table(assets, Id<dat::ContractTable>{dat::ContractTable::kind.first});
    if (const dat::Contract* terms = table ? table->contracts.find(id) : nullptr) return {table, terms};
    return std::make_shared<const dat::Contract>(
        dat::Contract{.number = id, .name = fmt::format("Contract {}", id)});
}

void track(ClientContext& context, const net::ContractProgress& sent) {
    constexpr std::uint32_t in_progress = 2, done = 3, none_counted = 4, max_counted = 1'000'000'000;
    constexpr std::size_t max_contracts = 1024;
    Contract contract{sent.contract, terms_of(context.assets, sent.contract)};
    if (sent.stage >= in_progress)
        contract.stage = sent.stage == done ? Contract::Stage::done : Contract::Stage::in_progress;
    if (sent.stage >= none_counted)
        contract.count = static_cast<int>(std::min(sent.stage - none_counted, max_counted));
    if (sent.seconds_until_done > 0 && sent.seconds_until_done < never)
        contract.ends_at = context.state.time + sent.seconds_until_done;
    if (sent.seconds_until_repeat > 0 && sent.seconds_until_repeat < never)
        contract.repeats_at = context.state.time + sent.seconds_until_repeat;
    const bool may_repeat_now = !contract.terms->quest_repeat_time.empty() && sent.seconds_until_repeat <= 0;
    if (sent.stage == done && may_repeat_now) contract.stage = Contract::Stage::available;

    std::vector<Contract>& contracts = context.state.contracts;
    if (const auto known = std::ranges::find(contracts, sent.contract, &Contract::id);
        known != contracts.end()) {
        *known = std::move(contract);
    } else if (contracts.size() < max_contracts) {
        contracts.push_back(std::move(contract));
    }
}

}  // namespace

std::string Contract::status(double time) const {
    if (stage == Stage::available || (stage == Stage::done && repeats_at && *repeats_at <= time))
        return "Available";
    if (stage == Stage::done)
        return repeats_at ? fmt::format("Done (again in {})", span_text(*repeats_at - time)) : "Done";
    std::string text = count ? terms->progress_description : "";
    if (const std::size_t at = text.find("%d"); at != std::string::npos)
        text.replace(at, 2, std::to_string(*count));
    if (text.empty()) text = "In progress";
    if (ends_at)
        text += *ends_at > time ? fmt::format(" ({} left)", span_text(*ends_at - time)) : " (time is up)";
    return text;
}

void route_contracts(MessageRouter& router) {
    router.add<s2c::Contracts>([](ClientContext& context, auto& sent) {
        context.state.contracts.clear();
        for (const auto& entry : sent.contracts) track(context, entry.value);
        context.changed(Part::contracts);
    });
    router.add<s2c::ContractUpdate>([](ClientContext& context, auto& sent) {
        if (sent.removed) {
            std::erase_if(context.state.contracts,
                          [&](const Contract& each) { return each.id == sent.progress.contract; });
        } else {
            track(context, sent.progress);
        }
        context.changed(Part::contracts);
    });
}

ActionId Client::abandon_contract(std::uint32_t contract) {
    ClientContext& context = *context_;
    const auto is_gone = [contract](const State& state) {
        return std::ranges::count(state.contracts, contract, &Contract::id) == 0;
    };
    if (!context.in_world() || is_gone(context.state))
        return context.actions.refuse("You have no such contract.");
    context.send(c2s::AbandonContract{contract});
    return context.actions.confirm_by_ping(
        ActionKind::ping, [is_gone](const State& state) { return succeeded_if(is_gone(state)); });
}

}  // namespace acdream::client
