#pragma once

#include "records/hook.hpp"

#include <acdream/dat/animation.hpp>

namespace acdream::dat::format {

/// The `how` of an AnimationFrame, whose owner knows the number of parts.
inline auto pose_of(std::size_t parts) {
    return [parts](auto& io, RecordOf<AnimationFrame> auto& frame) {
        io("parts", frame.parts, exactly(parts));
        io("hooks", frame.hooks);
    };
}

void fields(auto& io, RecordOf<Animation> auto& animation) {
    const bool count_parts = animation.part_count == 0 && !animation.frames.empty();
    const auto part_count = count_parts ? static_cast<std::uint32_t>(animation.frames.front().parts.size())
                                        : animation.part_count;
    io("id", animation.id);
    const auto bits = flags(io, "flags", animation.flags,
                            bit_if(!animation.root_motion.empty(), Animation::has_root_motion));
    const auto parts = completed(io, "part_count", animation.part_count, part_count);
    const auto frames = exactly(io.count("frames", animation.frames.size(), Width::u32));
    if (bits & Animation::has_root_motion) io("root_motion", animation.root_motion, frames);
    io("frames", animation.frames, frames.of(pose_of(parts)));
}

void fields(auto& io, RecordOf<AnimationClip> auto& clip) {
    io("animation", clip.animation);
    io("low_frame", clip.low_frame);
    io("high_frame", clip.high_frame);
    io("frame_rate", clip.frame_rate);
}

void fields(auto& io, RecordOf<MotionData> auto& motion) {
    const auto clips = io.count("clips", motion.clips.size(), Width::u8);
    io("bitfield", motion.bitfield, Hex{});
    const auto bits = flags(io, "flags", motion.flags,
                            bit_if(motion.velocity != PackedVec3{}, MotionData::has_velocity) |
                                bit_if(motion.omega != PackedVec3{}, MotionData::has_omega));
    io.align();
    io("clips", motion.clips, exactly(clips));
    if (bits & MotionData::has_velocity) io("velocity", motion.velocity);
    if (bits & MotionData::has_omega) io("omega", motion.omega);
}

void fields(auto& io, RecordOf<MotionTable> auto& table) {
    io("id", table.id);
    io("default_style", table.default_style, Hex{});
    io("style_defaults", table.style_defaults, list32.of(Hex{}));
    io("cycles", table.cycles);
    io("modifiers", table.modifiers);
    io("links", table.links);
}

}  // namespace acdream::dat::format
