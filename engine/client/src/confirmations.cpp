#include "chat.hpp"
#include "routes.hpp"

#include <acdream/net/messages/chat.hpp>

// Yes-or-no questions, from the server or from the client itself.

namespace acdream::client {
namespace {

/// The kind of a question that the client itself asks; the server's start at 1.
constexpr std::uint32_t own_question = 0;

/// False if it was not waiting.
bool withdraw(Game& game, std::uint32_t kind, std::uint32_t context) {
    const auto is_it = [&](const Confirmation& asked) {
        return asked.kind == kind && asked.context == context;
    };
    if (std::erase_if(game.state.confirmations, is_it) == 0) return false;
    game.changed(Part::confirmations);
    return true;
}

void ask(Game& game, Confirmation confirmation) {
    constexpr std::size_t most_questions = 16;
    withdraw(game, confirmation.kind, confirmation.context);
    if (game.state.confirmations.size() < most_questions)
        game.state.confirmations.push_back(std::move(confirmation));
    game.changed(Part::confirmations);
}

/// But for two kinds, ACE still waits for an answer, and asks no more of that kind until it has one.
void take_withdrawal(Game& game, s2c::QuestionWithdrawn& question) {
    using enum net::QuestionType;
    if (withdraw(game, std::to_underlying(question.type), question.context) &&
        question.type != swear_allegiance && question.type != fellowship)
        game.act(c2s::Answer{question.type, question.context, false});
}

/// Some questions come as no more than a name.
void take_question(Game& game, s2c::Question& question) {
    if (question.type == net::QuestionType::none || !game.in_world()) return;
    if (question.type == net::QuestionType::swear_allegiance)
        question.text += " would swear allegiance to you. Do you accept?";
    if (question.type == net::QuestionType::fellowship)
        question.text += " invites you to a fellowship. Do you accept?";
    game.ledger.prolong(Awaits::use);
    ask(game, {std::to_underlying(question.type), question.context, std::move(question.text)});
}

}  // namespace

std::uint32_t ask_player(Game& game, std::string question, std::function<void(Client&, bool)> on_answer) {
    auto& questions = game.visit.questions;
    const auto same = std::ranges::find(game.state.confirmations, question, &Confirmation::question);
    std::uint32_t context = questions.empty() ? 0 : questions.rbegin()->first + 1;
    if (same != game.state.confirmations.end() && same->kind == own_question) context = same->context;
    questions[context] = std::move(on_answer);
    ask(game, {own_question, context, std::move(question)});
    return context;
}

void withdraw_question(Game& game, std::uint32_t context) {
    game.visit.questions.erase(context);
    withdraw(game, own_question, context);
}

void route_confirmations(Routes& routes) {
    routes.add(take_question);
    routes.add(take_withdrawal);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the caller's is about to be erased.
ActionId Client::answer(Confirmation confirmation, bool yes) {
    Game& game = *game_;
    if (!withdraw(game, confirmation.kind, confirmation.context))
        return game.ledger.refuse("That is no longer being asked.");
    if (confirmation.kind != own_question)
        return game.ledger.send(c2s::Answer{net::QuestionType{confirmation.kind}, confirmation.context, yes});
    if (const auto asked = game.visit.questions.extract(confirmation.context)) asked.mapped()(*this, yes);
    return game.ledger.end_now();
}

}  // namespace acdream::client
