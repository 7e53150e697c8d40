#pragma once

#include "draw/frame_uniforms.hpp"
#include "draw/mirror.hpp"
#include "gl/residency.hpp"

#include <array>
#include <vector>

namespace acdream::render {

/// Turns a draw list's batches into commands: a few runs of them, each drawn by one call.
class ObjectPass {
public:
    enum class Run : std::uint8_t { sky, opaque, cut_out, indoors, blended, weather };

    struct Programs {
        ProgramName opaque;
        ProgramName see_through;
    };

    [[nodiscard]] static Result<Programs> link(bool bindless);
    explicit ObjectPass(Programs programs) : programs_{std::move(programs)} {}

    /// Copies the parts that have a revision above `seen`, and tells `residency` what the list needs.
    void prepare(const Retained& retained, std::uint64_t seen, const DrawList& list, Residency& residency);
    /// Leaves out what is not on the GPU.
    void write_commands(const Retained& retained, const DrawList& list, const Residency& residency);

    void upload() const;
    void bind_commands() const { glBindBuffer(GL_DRAW_INDIRECT_BUFFER, stream_); }
    /// Only the run `opaque` is drawn with the first; it is faster for never discarding.
    void use_opaque_program() const { glUseProgram(programs_.opaque); }
    void use_see_through_program() const { glUseProgram(programs_.see_through); }
    void draw(Run run) const;
    [[nodiscard]] bool empty(Run run) const;

    [[nodiscard]] GLuint parts() const { return parts_; }
    [[nodiscard]] GLuint stream() const { return stream_; }
    [[nodiscard]] std::size_t bytes() const { return parts_.bytes() + stream_.bytes(); }
    [[nodiscard]] std::size_t triangles() const { return triangles_; }

private:
    /// GL's indirect command, followed by what the vertex shader needs.
    struct Command {
        std::uint32_t indices = 0;
        std::uint32_t instances = 0;
        std::uint32_t first_index = 0;
        std::uint32_t base_vertex = 0;
        std::uint32_t own_index = 0;   ///< GL's base instance.
        std::uint32_t first_part = 0;  ///< In words from the stream's start.
        std::uint64_t image = 0;       ///< A handle, or the size class and the layer << 32.
        PackedVec3 center;
        /// Blend, facing << 3, repeats << 6, fogged << 7, detail layer << 8, the image's side << 10.
        std::uint32_t style = 0;
        float opacity = 1;
        float alpha_test = 0;
        float luminosity = 0;
        float diffuse = 1;
    };
    static_assert(sizeof(Command) == 64);

    void write_batch(Run run, const scene::detail::Batch& batch, std::uint32_t detail_layer,
                     const Residency& residency);

    Programs programs_;
    Buffer parts_;
    std::vector<Stretch> changed_;
    Buffer stream_;  // Commands, then the list's parts, then its lit parts.
    std::vector<Command> commands_;
    std::array<std::size_t, 7> run_starts_{};
    std::vector<std::uint32_t> words_;
    std::size_t triangles_ = 0;
};

}  // namespace acdream::render
