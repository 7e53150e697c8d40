#include "chat/chat.hpp"
#include "core/message_router.hpp"

#include <acdream/net/messages/chat.hpp>

// Yes-or-no questions, from the server or from the client itself.

namespace acdream::client {
namespace {

/// The kind of a question that the client itself asks; the server's start at 1.
constexpr std::uint32_t own_question = 0;

/// False if it was not waiting.
bool withdraw(ClientContext& context, std::uint32_t kind, std::uint32_t number) {
    const auto is_it = [&](const Confirmation& asked) {
        return asked.kind == kind && asked.context == number;
    };
    if (std::erase_if(context.state.confirmations, is_it) == 0) return false;
    context.changed(Part::confirmations);
    return true;
}

void ask(ClientContext& context, Confirmation confirmation) {
    constexpr std::size_t max_questions = 16;
    withdraw(context, confirmation.kind, confirmation.context);
    if (context.state.confirmations.size() < max_questions)
        context.state.confirmations.push_back(std::move(confirmation));
    context.changed(Part::confirmations);
}

/// But for two kinds, ACE still waits for an answer, and asks no more of that kind until it has one.
void handle_withdrawal(ClientContext& context, s2c::QuestionWithdrawn& question) {
    using enum net::QuestionType;
    if (withdraw(context, std::to_underlying(question.type), question.context) &&
        question.type != swear_allegiance && question.type != fellowship)
        context.act(c2s::Answer{question.type, question.context, false});
}

/// Some questions come as no more than a name.
void handle_question(ClientContext& context, s2c::Question& question) {
    if (question.type == net::QuestionType::none || !context.in_world()) return;
    if (question.type == net::QuestionType::swear_allegiance)
        question.text += " would swear allegiance to you. Do you accept?";
    if (question.type == net::QuestionType::fellowship)
        question.text += " invites you to a fellowship. Do you accept?";
    context.actions.restart_timeout(ActionKind::use);
    ask(context, {std::to_underlying(question.type), question.context, std::move(question.text)});
}

}  // namespace

std::uint32_t ask_player(ClientContext& context, std::string question,
                         std::function<void(Client&, bool)> on_answer) {
    auto& questions = context.world_session.chat.questions;
    const auto same = std::ranges::find(context.state.confirmations, question, &Confirmation::question);
    std::uint32_t number = questions.empty() ? 0 : questions.rbegin()->first + 1;
    if (same != context.state.confirmations.end() && same->kind == own_question) number = same->context;
    questions[number] = std::move(on_answer);
    ask(context, {own_question, number, std::move(question)});
    return number;
}

void withdraw_question(ClientContext& context, std::uint32_t number) {
    context.world_session.chat.questions.erase(number);
    withdraw(context, own_question, number);
}

void route_confirmations(MessageRouter& router) {
    router.add(handle_question);
    router.add(handle_withdrawal);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the caller's is about to be erased.
ActionId Client::answer(Confirmation confirmation, bool yes) {
    ClientContext& context = *context_;
    if (!withdraw(context, confirmation.kind, confirmation.context))
        return context.actions.refuse("That is no longer being asked.");
    if (confirmation.kind != own_question)
        return context.actions.send(
            c2s::Answer{net::QuestionType{confirmation.kind}, confirmation.context, yes});
    if (const auto asked = context.world_session.chat.questions.extract(confirmation.context))
        asked.mapped()(*this, yes);
    return context.actions.end_now();
}

}  // namespace acdream::client
