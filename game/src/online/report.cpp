#include "report.hpp"

#include "outputs.hpp"
#include "printable.hpp"

#include <acdream/base/detail/fail.hpp>

#include <utility>

namespace acdream::game {
namespace {

std::string line_about(const client::Object& object, const Sights& sights) {
    const client::State& state = sights.state;
    const std::string name = printable(object.name);
    if (state.owns(object.id))
        return fmt::format("{}\t{}\t{}\n", object.wielder == state.player.id ? "wielded" : "carried", name,
                           object.stack_size);
    const client::Object* self = state.self();
    if (!object.position || self == nullptr || !self->position) return {};
    if (&object == self) return fmt::format("self\t{}\t{}\n", name, to_string(*object.position));

    const Vec3 way = self->position->frame.to_inner(object.position->seen_from(self->position->cell.block()));
    const auto disc = sights.disc_of(object.id);
    const Vec2 pixel = disc ? disc->middle : Vec2{-1, -1};
    return fmt::format("object\t{}\t{:.0f}\t{:.0f}\t{:.2f}\t{:.1f}\n", name, pixel.x(), pixel.y(), way.norm(),
                       degrees(std::atan2(way.x(), way.y())));
}

}  // namespace

Result<> Report::write(const Sights& sights, std::span<const client::Event> events,
                       const hud::Places& places) {
    for (const client::Event& event : events) {
        if (const auto* chat = std::get_if<client::event::Chat>(&event))
            chat_.push_back(printable(chat->line));
        if (chat_.size() > chat_lines) chat_.pop_front();
    }
    const client::State& state = sights.state;
    const ImGuiIO& io = ImGui::GetIO();
    std::string text = fmt::format("frame\t{}\nstage\t{}\ncombat\t{}\n", ++frame_,
                                   stage_names[std::to_underlying(state.stage)],
                                   std::to_underlying(state.player.combat_mode));
    if (io.WantTextInput) text += "typing\n";
    if (state.busy) text += "busy\n";
    if (const client::Object* selected = state.find(state.selection))
        text += fmt::format("selected\t{}\n", printable(selected->name));
    for (const auto& [id, object] : state.objects) text += line_about(object, sights);
    for (const auto& [name, middle] : places)
        text += fmt::format("control\t{}\t{:.0f}\t{:.0f}\n", printable(name),
                            middle.x * io.DisplayFramebufferScale.x, middle.y * io.DisplayFramebufferScale.y);
    for (const std::string& line : chat_) text += fmt::format("chat\t{}\n", line);
    return replace_file(file_, text);
}

}  // namespace acdream::game
