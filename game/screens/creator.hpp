#pragma once

#include "figure.hpp"
#include "form.hpp"

#include <acdream/client/client.hpp>

namespace acdream::screens {

/// The screen that makes a character.
class Creator {
public:
    /// Fails if the dats offer nobody to be.
    [[nodiscard]] static Result<Creator> open(const world::Assets& assets);

    /// False once the player has gone back.
    [[nodiscard]] bool draw(client::Client& client);
    /// True if this says that the character has been made.
    [[nodiscard]] bool take(const client::event::ActionEnded& ended);
    [[nodiscard]] const Preview& preview() const { return preview_; }

    Form form;

private:
    using Garment = client::NewCharacter::Garment;
    enum Page : std::uint8_t { origin, face, clothes, attributes, skills };

    Creator(world::Assets assets, client::CreationRules rules);

    [[nodiscard]] const dat::Heritage& heritage() const;
    [[nodiscard]] const dat::Sex& sex() const;
    /// Also resets the look, whose lists are the body's own.
    void become(std::uint32_t heritage_key, std::uint32_t sex_key);
    /// Moves to the next colour, by `step`, that the garment comes in; 0 keeps one that it does.
    void step_dye(Garment& garment, const std::vector<dat::StartingGear>& styles, int step);
    void submit(client::Client& client);

    void draw_origin();
    void draw_face();
    void draw_clothes();
    void draw_attributes();
    void draw_skills();
    void draw_dye(std::string_view name, Garment& garment, const std::vector<dat::StartingGear>& styles);
    void draw_numbered(std::string_view name, std::uint32_t& index, std::size_t count);
    void draw_shade(std::string_view name, double& shade);

    world::Assets assets_;
    client::CreationRules rules_;
    std::vector<std::uint32_t> heritages_;  // Those that have a body and a profession.
    client::NewCharacter character_;
    std::size_t page_ = origin;
    Preview preview_;
    bool look_changed_ = true;
    client::ActionId awaited_{};
    std::string problem_, help_;
};

}  // namespace acdream::screens
