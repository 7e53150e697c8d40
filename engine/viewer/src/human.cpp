#include "human.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/char_gen.hpp>
#include <acdream/dat/model.hpp>

namespace acdream::viewer {
namespace {

Human dressed(const world::Assets& assets, const dat::Sex& sex) {
    Human human{sex.setup, sex.motion_table, sex.sound_table, scene::Appearance::from(sex.base_look)};
    human.look.base_palette = sex.base_palette;
    if (!sex.hair_styles.empty()) {
        const dat::ObjDesc& hair = sex.hair_styles.front().look;
        human.look.parts.insert(human.look.parts.end(), hair.part_changes.begin(), hair.part_changes.end());
        human.look.textures.insert(human.look.textures.end(), hair.texture_changes.begin(),
                                   hair.texture_changes.end());
    }
    // Each takes the next colour, and covers what came before.
    auto dye = sex.clothing_colors.begin();
    for (const auto* choices : {&sex.pants, &sex.shirts, &sex.footwear}) {
        if (choices->empty()) continue;
        human.look.wear(assets, sex.setup, choices->front().clothing,
                        dye != sex.clothing_colors.end() ? *dye++ : 0);
    }
    return human;
}

}  // namespace

Result<Human> first_human(const world::Assets& assets) {
    constexpr std::uint32_t aluvian = 1;
    constexpr std::uint32_t male = 1;
    constexpr Id<dat::CharGen> table{dat::CharGen::kind.first};
    const auto choices = assets.dats().contains(table) ? assets.get(table) : nullptr;
    const dat::Heritage* heritage = choices ? choices->heritages.find(aluvian) : nullptr;
    const dat::Sex* sex = heritage != nullptr ? heritage->sexes.find(male) : nullptr;
    Human human = sex != nullptr ? dressed(assets, *sex) : Human{};

    if (const auto body = assets.dats().load(human.setup); !body)
        return fail("there is no human to steer: {}", body.error().message);
    if (const auto motions = assets.dats().load(human.motions); !motions)
        return fail("the human cannot move: {}", motions.error().message);
    return human;
}

}  // namespace acdream::viewer
