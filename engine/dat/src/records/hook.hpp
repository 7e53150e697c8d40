#pragma once

#include "records/common.hpp"

#include <acdream/dat/hook.hpp>
#include <acdream/dat/model.hpp>
#include <array>
#include <utility>
#include <variant>

namespace acdream::dat::format {

template <class Action>
    requires std::is_empty_v<Action>
void fields(auto&, Action&) {}

void fields(auto& io, RecordOf<hook::Sound> auto& sound) {
    io("wave", sound.wave);
}

void fields(auto& io, RecordOf<hook::TableSound> auto& sound) {
    io("sound_type", sound.sound_type);
}

void fields(auto& io, RecordOf<hook::Attack> auto& attack) {
    io("part", attack.part);
    io("left_x", attack.left_x);
    io("left_y", attack.left_y);
    io("right_x", attack.right_x);
    io("right_y", attack.right_y);
    io("radius", attack.radius);
    io("height", attack.height);
}

void fields(auto& io, RecordOf<hook::ReplaceObject> auto& replace) {
    io("part", replace.part);
    io("gfx_obj", replace.gfx_obj, PackedId{});
}

void fields(auto& io, RecordOf<hook::Ethereal> auto& change) {
    io("ethereal", change.ethereal);
}

void fields(auto& io, RecordOf<hook::Fade> auto& fade) {
    io("start", fade.start);
    io("end", fade.end);
    io("time", fade.time);
}

void fields(auto& io, RecordOf<hook::PartFade> auto& fade) {
    io("part", fade.part);
    io("start", fade.start);
    io("end", fade.end);
    io("time", fade.time);
}

void fields(auto& io, RecordOf<hook::Scale> auto& scale) {
    io("end", scale.end);
    io("time", scale.time);
}

void fields(auto& io, RecordOf<hook::CreateParticle> auto& create) {
    io("emitter", create.emitter);
    io("part", create.part);
    io("offset", create.offset);
    io("slot", create.slot);
}

void fields(auto& io, RecordOf<hook::DestroyParticle> auto& destroy) {
    io("slot", destroy.slot);
}

void fields(auto& io, RecordOf<hook::StopParticle> auto& stop) {
    io("slot", stop.slot);
}

void fields(auto& io, RecordOf<hook::NoDraw> auto& change) {
    io("hidden", change.hidden);
}

void fields(auto& io, RecordOf<hook::DefaultScriptPart> auto& script) {
    io("part", script.part);
}

void fields(auto& io, RecordOf<hook::CallScript> auto& call) {
    io("script", call.script);
    io("pause", call.pause);
}

void fields(auto& io, RecordOf<hook::TweakedSound> auto& sound) {
    io("wave", sound.wave);
    io("probability", sound.probability);
    io("priority", sound.priority);
    io("volume", sound.volume);
}

void fields(auto& io, RecordOf<hook::SetOmega> auto& spin) {
    io("omega", spin.omega);
}

void fields(auto& io, RecordOf<hook::TextureVelocity> auto& scroll) {
    io("u_speed", scroll.u_speed);
    io("v_speed", scroll.v_speed);
}

void fields(auto& io, RecordOf<hook::TextureVelocityPart> auto& scroll) {
    io("part", scroll.part);
    io("u_speed", scroll.u_speed);
    io("v_speed", scroll.v_speed);
}

void fields(auto& io, RecordOf<hook::SetLight> auto& change) {
    io("lights_on", change.lights_on);
}

inline constexpr std::array<Name, std::variant_size_v<HookAction>> hook_names{
    {{0, "nothing"},
     {1, "sound"},
     {2, "table_sound"},
     {3, "attack"},
     {4, "animation_done"},
     {5, "replace_object"},
     {6, "ethereal"},
     {7, "transparent_part"},
     {8, "luminous"},
     {9, "luminous_part"},
     {10, "diffuse"},
     {11, "diffuse_part"},
     {12, "scale"},
     {13, "create_particle"},
     {14, "destroy_particle"},
     {15, "stop_particle"},
     {16, "no_draw"},
     {17, "default_script"},
     {18, "default_script_part"},
     {19, "call_script"},
     {20, "transparent"},
     {21, "tweaked_sound"},
     {22, "set_omega"},
     {23, "texture_velocity"},
     {24, "texture_velocity_part"},
     {25, "set_light"},
     {26, "create_blocking_particle"}}};

inline constexpr auto blank_actions = []<std::size_t... Type>(std::index_sequence<Type...>) {
    return std::array{HookAction{std::in_place_index<Type>}...};
}(std::make_index_sequence<hook_names.size()>{});

template <class Io>
void fields(Io& io, RecordOf<Hook> auto& hook) {
    auto type = static_cast<std::uint32_t>(hook.action.index());
    io("type", type, Named{hook_names});
    if constexpr (Io::reading) {
        if (type >= blank_actions.size()) io.fail(hex_id(type) + " is not a kind of hook", "type");
        hook.action = blank_actions[type];
    }
    io("direction", hook.direction);
    std::visit([&](auto& action) { fields(io, action); }, hook.action);
    io.align();
}

}  // namespace acdream::dat::format
