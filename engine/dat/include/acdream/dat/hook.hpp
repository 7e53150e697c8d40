#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <variant>

// What an animation frame or a script can make happen. Times are seconds.

namespace acdream::dat {

namespace hook {

/// As a part index: the object itself.
inline constexpr std::uint32_t whole_object = 0xFFFFFFFF;

struct Nothing {};
struct Sound {
    Id<Wave> wave;
};
struct TableSound {
    std::uint32_t sound_type = 0;  ///< A key of the object's SoundTable.
};
struct Attack {
    std::uint32_t part = 0;
    float left_x = 0;
    float left_y = 0;
    float right_x = 0;
    float right_y = 0;
    float radius = 0;
    float height = 0;
};
struct AnimationDone {};
struct ReplaceObject {
    std::uint8_t part = 0;
    Id<GfxObj> gfx_obj{0x01000000};
};
struct Ethereal {
    bool ethereal = false;
};

/// Moves a property of the whole object from one value to another.
struct Fade {
    float start = 0;
    float end = 0;
    float time = 0;
};
/// The same for one part.
struct PartFade {
    std::uint32_t part = 0;
    float start = 0;
    float end = 0;
    float time = 0;
};
struct Transparent : Fade {};
struct TransparentPart : PartFade {};
struct Luminous : Fade {};
struct LuminousPart : PartFade {};
struct Diffuse : Fade {};
struct DiffusePart : PartFade {};

struct Scale {
    float end = 1;
    float time = 0;
};
struct CreateParticle {
    Id<ParticleEmitter> emitter;
    std::uint32_t part = whole_object;
    PackedFrame offset;
    std::uint32_t slot = 0;  ///< The number that later hooks stop or destroy it by.
};
/// As CreateParticle, unless the slot is in use.
struct CreateBlockingParticle : CreateParticle {};
struct DestroyParticle {
    std::uint32_t slot = 0;
};
struct StopParticle {
    std::uint32_t slot = 0;
};
struct NoDraw {
    bool hidden = false;
};
struct DefaultScript {};
struct DefaultScriptPart {
    std::uint32_t part = 0;
};
struct CallScript {
    Id<PhysicsScript> script;
    float pause = 0;
};
/// Other readers exchange the names of the first two floats.
struct TweakedSound {
    Id<Wave> wave;
    float probability = 1;
    float priority = 0;
    float volume = 1;
};
struct SetOmega {
    PackedVec3 omega;
};
struct TextureVelocity {
    float u_speed = 0;
    float v_speed = 0;
};
struct TextureVelocityPart {
    std::uint32_t part = 0;
    float u_speed = 0;
    float v_speed = 0;
};
struct SetLight {
    bool lights_on = false;
};

}  // namespace hook

/// An alternative's index is the hook type that is stored.
using HookAction =
    std::variant<hook::Nothing, hook::Sound, hook::TableSound, hook::Attack, hook::AnimationDone,
                 hook::ReplaceObject, hook::Ethereal, hook::TransparentPart, hook::Luminous,
                 hook::LuminousPart, hook::Diffuse, hook::DiffusePart, hook::Scale, hook::CreateParticle,
                 hook::DestroyParticle, hook::StopParticle, hook::NoDraw, hook::DefaultScript,
                 hook::DefaultScriptPart, hook::CallScript, hook::Transparent, hook::TweakedSound,
                 hook::SetOmega, hook::TextureVelocity, hook::TextureVelocityPart, hook::SetLight,
                 hook::CreateBlockingParticle>;

/// The direction of playback in which a hook fires.
enum class HookDirection : std::int32_t { backward = -1, both = 0, forward = 1 };

struct Hook {
    HookDirection direction = HookDirection::both;
    HookAction action;
};

}  // namespace acdream::dat
