#pragma once

#include <acdream/dat/hook.hpp>
#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// One frame of an animation: a pose, and the hooks that fire on it.
struct AnimationFrame {
    std::vector<PackedFrame> parts;  ///< One for each part, in the object's space.
    std::vector<Hook> hooks;
};

/// A keyframe animation of a Setup's parts.
struct Animation {
    static constexpr RecordKind kind{"Animation", 0x03000000, 0x0300FFFF};
    static constexpr std::uint32_t has_root_motion = 0x1;

    Id<Animation> id;
    std::uint32_t flags = 0;
    std::uint32_t part_count = 0;          ///< Left at 0, it is taken from the first frame.
    std::vector<PackedFrame> root_motion;  ///< How far each frame moves the object; or empty.
    std::vector<AnimationFrame> frames;
};

/// A range of an animation's frames, and the rate to play it at. ACE: `AnimData`.
struct AnimationClip {
    static constexpr std::int32_t last_frame = -1;

    Id<Animation> animation;
    std::int32_t low_frame = 0;
    std::int32_t high_frame = last_frame;
    float frame_rate = 30;  ///< Frames per second. Negative plays backwards, and 0 holds.
};

/// The clips that one motion plays, and the velocity that it gives.
struct MotionData {
    static constexpr std::uint8_t has_velocity = 0x1;
    static constexpr std::uint8_t has_omega = 0x2;

    std::uint8_t bitfield = 0;
    std::uint8_t flags = 0;
    std::vector<AnimationClip> clips;
    PackedVec3 velocity;
    PackedVec3 omega;
};

/// Which animations play for each stance (style) and motion command.
struct MotionTable {
    static constexpr RecordKind kind{"MotionTable", 0x09000000, 0x0900FFFF};

    /// Makes a key of `cycles`, `modifiers` and `links`.
    [[nodiscard]] static constexpr std::uint32_t key(std::uint32_t style, std::uint32_t motion) {
        return style << 16 | (motion & 0xFFFFFF);
    }

    Id<MotionTable> id;
    std::uint32_t default_style = 0;
    Table<std::uint32_t, std::uint32_t> style_defaults;  ///< The motion that each style rests in.
    Table<std::uint32_t, MotionData> cycles;
    Table<std::uint32_t, MotionData> modifiers;
    Table<std::uint32_t, Table<std::uint32_t, MotionData>>
        links;  ///< From a key, then to a whole motion command.
};

}  // namespace acdream::dat
