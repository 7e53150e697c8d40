#pragma once

#include <acdream/dat/properties.hpp>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace acdream::dat {

/// The steps that a UI element plays when it enters a state. Times are in seconds.
namespace media {

/// How a UI image is blended.
enum class DrawMode : std::uint32_t { undefined, normal, overlay, alpha_blend };

/// Plays a movie file.
struct Movie {
    std::string file_name;
    bool full_screen = false;
};
/// Sets the element's alpha mask.
struct Alpha {
    Id<RenderSurface> image;
};
/// Shows a sequence of images.
struct Animation {
    float duration = 0;
    DrawMode draw_mode = DrawMode::normal;
    std::vector<Id<RenderSurface>> frames;
};
/// Sets the mouse cursor.
struct Cursor {
    Id<RenderSurface> image;
    std::int32_t hotspot_x = 0;
    std::int32_t hotspot_y = 0;
};
/// Shows an image.
struct Image {
    Id<RenderSurface> image;
    DrawMode draw_mode = DrawMode::normal;
};
/// Continues at another step.
struct Jump {
    std::uint32_t step = 0;
    float probability = 1;
};
/// Sends a UI message.
struct Message {
    std::uint32_t message = 0;
    float probability = 1;
};
/// Waits for a random time.
struct Pause {
    float min_duration = 0;
    float max_duration = 0;
};
/// Plays a sound.
struct Sound {
    std::uint32_t file = 0;  ///< A Wave or a SoundTable.
    std::uint32_t sound_type = 0;
};
/// Changes the element's state.
struct State {
    std::uint32_t state = 0;
    float probability = 1;
};
/// Fades the element's alpha.
struct Fade {
    float start_alpha = 0;
    float end_alpha = 0;
    float duration = 0;
};

}  // namespace media

/// One step that a UI element plays. ACE: `MediaDesc`.
struct MediaStep {
    /// The stored type is the alternative's index plus 1.
    std::variant<media::Movie, media::Alpha, media::Animation, media::Cursor, media::Image, media::Jump,
                 media::Message, media::Pause, media::Sound, media::State, media::Fade>
        action;
};

/// One state of a UI element, such as normal or pressed.
struct ElementState {
    /// In an element's `base_state`, these say which of its measures are stored. The rest are inherited.
    static constexpr std::uint32_t has_x = 0x02, has_y = 0x04, has_width = 0x08, has_height = 0x10,
                                   has_z_level = 0x20;

    std::uint32_t id = 0;
    bool pass_to_children = false;
    std::uint32_t flags = 0;
    PropertyTable properties;
    std::vector<MediaStep> media;
};

struct Layout;

/// A widget. Measures are in pixels, from its parent's top left corner.
struct LayoutElement {
    ElementState base_state;
    std::uint32_t read_order = 0;
    std::uint32_t id = 0;
    std::uint32_t type = 0;
    std::uint32_t base_element = 0;  ///< The element of `base_layout` that this one inherits from.
    Id<Layout> base_layout;
    std::uint32_t default_state = 0;
    std::int32_t x = 0, y = 0, width = 0, height = 0, z_level = 0;
    /// How each edge moves when the parent is resized.
    std::uint32_t left_edge = 0, top_edge = 0, right_edge = 0, bottom_edge = 0;
    Table<std::uint32_t, ElementState> states;
    Table<std::uint32_t, LayoutElement> children;
};

/// A screen or panel of the retail interface, in the language dat.
struct Layout {
    static constexpr RecordKind kind{"LayoutDesc", 0x21000000, 0x21FFFFFF};
    using Context = PropertyTypes;

    Id<Layout> id;
    std::int32_t width = 0;  ///< Of the display that it was drawn for.
    std::int32_t height = 0;
    Table<std::uint32_t, LayoutElement> elements;
};

}  // namespace acdream::dat
