#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <variant>

// What an animation frame or a script can make happen. Times are seconds.

namespace acdream::dat {

namespace hook {

/// The part index that means the whole object.
inline constexpr std::uint32_t whole_object = 0xFFFFFFFF;

/// Does nothing.
struct Nothing {};
/// Plays a wave.
struct Sound {
    Id<Wave> wave;
};
/// Plays a sound from the object's SoundTable.
struct TableSound {
    std::uint32_t sound_type = 0;  ///< A key of the object's SoundTable.
};
/// Marks when an attack lands, and the cone that it hits.
struct Attack {
    std::uint32_t part = 0;
    float left_x = 0;
    float left_y = 0;
    float right_x = 0;
    float right_y = 0;
    float radius = 0;
    float height = 0;
};
/// Marks the end of an animation.
struct AnimationDone {};
/// Replaces one part's mesh.
struct ReplaceObject {
    std::uint8_t part = 0;
    Id<GfxObj> gfx_obj{0x01000000};
};
/// Turns the object's collisions off or on.
struct Ethereal {
    bool ethereal = false;
};

/// Moves a property of the whole object from one value to another.
struct Fade {
    float start = 0;
    float end = 0;
    float time = 0;
};
/// Moves a property of one part from one value to another.
struct PartFade {
    std::uint32_t part = 0;
    float start = 0;
    float end = 0;
    float time = 0;
};
/// Fades the object's translucency.
struct Transparent : Fade {};
/// Fades one part's translucency.
struct TransparentPart : PartFade {};
/// Fades the object's luminosity.
struct Luminous : Fade {};
/// Fades one part's luminosity.
struct LuminousPart : PartFade {};
/// Fades the object's diffuse lighting.
struct Diffuse : Fade {};
/// Fades one part's diffuse lighting.
struct DiffusePart : PartFade {};

/// Changes the object's scale over time.
struct Scale {
    float end = 1;
    float time = 0;
};
/// Starts a particle emitter.
struct CreateParticle {
    Id<ParticleEmitter> emitter;
    std::uint32_t part = whole_object;
    PackedFrame offset;
    std::uint32_t slot = 0;  ///< The number that later hooks stop or destroy it by.
};
/// Starts a particle emitter, unless its slot is in use.
struct CreateBlockingParticle : CreateParticle {};
/// Removes an emitter and its particles at once.
struct DestroyParticle {
    std::uint32_t slot = 0;
};
/// Stops an emitter, and lets its particles finish.
struct StopParticle {
    std::uint32_t slot = 0;
};
/// Hides or shows the object.
struct NoDraw {
    bool hidden = false;
};
/// Plays the object's default script.
struct DefaultScript {};
/// Plays the default script of the object that is attached to a part.
struct DefaultScriptPart {
    std::uint32_t part = 0;
};
/// Plays a PhysicsScript.
struct CallScript {
    Id<PhysicsScript> script;
    float pause = 0;
};
/// Plays a wave with its own probability, priority and volume. Other readers exchange the names of the first
/// two floats.
struct TweakedSound {
    Id<Wave> wave;
    float probability = 1;
    float priority = 0;
    float volume = 1;
};
/// Sets the object's angular velocity.
struct SetOmega {
    PackedVec3 omega;
};
/// Scrolls the object's textures.
struct TextureVelocity {
    float u_speed = 0;
    float v_speed = 0;
};
/// Scrolls one part's textures.
struct TextureVelocityPart {
    std::uint32_t part = 0;
    float u_speed = 0;
    float v_speed = 0;
};
/// Turns the object's lights on or off.
struct SetLight {
    bool lights_on = false;
};

}  // namespace hook

/// What a hook does. An alternative's index is the stored hook type.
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

/// An action that an animation frame or a script fires.
struct Hook {
    HookDirection direction = HookDirection::both;
    HookAction action;
};

}  // namespace acdream::dat
