#include "creator.hpp"

#include "hud/theme.hpp"

#include <acdream/base/detail/fail.hpp>

#include <utility>

namespace acdream::screens {

Result<Creator> Creator::open(const world::Assets& assets) {
    auto rules = client::CreationRules::load(assets);
    if (!rules) return fail(rules);
    Creator creator{assets, std::move(*rules)};
    for (const auto& [key, people] : creator.rules_.choices().heritages)
        if (!people.sexes.empty() && !people.professions.empty()) creator.heritages_.push_back(key);
    if (creator.heritages_.empty())
        return fail("Characters cannot be made with these dats: they list no heritage.");
    std::sort(creator.heritages_.begin(), creator.heritages_.end());

    creator.become(creator.heritages_.front(), 1);
    // Retail's first profession is a blank sheet, which would make a poor character of one who only types a
    // name.
    const auto& jobs = creator.heritage().professions;
    const bool blank =
        jobs.size() > 1 && jobs[0].trained_skills.empty() && jobs[0].specialized_skills.empty();
    creator.character_ = creator.rules_.with_profession(creator.character_, blank ? 1 : 0);
    return creator;
}

Creator::Creator(world::Assets assets, client::CreationRules rules)
    : assets_{std::move(assets)}, rules_{std::move(rules)} {}

const dat::Heritage& Creator::heritage() const {
    return *rules_.choices().heritages.find(character_.heritage);
}

const dat::Sex& Creator::sex() const {
    return *heritage().sexes.find(character_.sex);
}

void Creator::become(std::uint32_t heritage_key, std::uint32_t sex_key) {
    const client::NewCharacter was = std::exchange(character_, {});
    character_.name = was.name;
    character_.heritage = heritage_key;
    character_.sex = heritage().sexes.find(sex_key) != nullptr ? sex_key : heritage().sexes.begin()->key;
    character_.starting_area = was.starting_area;
    character_ = rules_.with_profession(character_,
                                        was.profession < heritage().professions.size() ? was.profession : 0);
    if (was.heritage == heritage_key) {
        character_.attributes = was.attributes;
        character_.skills = was.skills;
    }
    step_dye(character_.shirt, sex().shirts, 0);
    step_dye(character_.pants, sex().pants, 1);
    step_dye(character_.footwear, sex().footwear, 0);
    look_changed_ = true;
}

void Creator::step_dye(Garment& garment, const std::vector<dat::StartingGear>& styles, int step) {
    const std::vector<std::uint32_t>& dyes = sex().clothing_colors;
    const auto table = garment.style < styles.size() ? assets_.get(styles[garment.style].clothing) : nullptr;
    if (!table || dyes.empty()) return;
    const std::size_t stride = step < 0 ? dyes.size() - 1 : 1;
    std::size_t index = garment.color + (step == 0 ? 0 : stride);
    for (std::size_t tried = 0; tried < dyes.size(); ++tried, index += stride) {
        if (table->dyes.find(dyes[index % dyes.size()]) == nullptr) continue;
        garment.color = static_cast<std::uint32_t>(index % dyes.size());
        return;
    }
}

bool Creator::draw(client::Client& client) {
    constexpr std::string_view pages[]{"Origin", "Face", "Clothes", "Attributes", "Skills"};
    constexpr void (Creator::* drawers[])(){&Creator::draw_origin, &Creator::draw_face,
                                            &Creator::draw_clothes, &Creator::draw_attributes,
                                            &Creator::draw_skills};
    const bool idle = awaited_ == client::ActionId::none;
    form.begin("New character", {600, 688}, {0.06F, 0.5F});
    hud::heading("New character");
    bool send = form.field("Name", character_.name, client::NewCharacter::max_name, "");
    const std::size_t page = page_;
    form.tabs(pages, page_);
    if (page != page_) problem_.clear();

    help_.clear();
    ImGui::PushID(static_cast<int>(page_));
    form.begin_page(158);
    (this->*drawers[page_])();
    form.end_page();
    ImGui::PopID();

    const auto left = rules_.credits_left(character_);
    form.note(fmt::format("Credits left: {} for attributes, {} for skills", left.attributes, left.skills),
              hud::color::gold);
    if (!idle) {
        form.message("Waiting for the server...", hud::color::gold, 3);
    } else {
        form.message(problem_.empty() ? help_ : problem_,
                     problem_.empty() ? hud::color::faint : hud::color::bad, 3);
    }
    int turn = static_cast<int>(preview_.turn);
    if (form.slider("Turn the figure", turn, -180, 180, 15, "")) preview_.turn = static_cast<float>(turn);
    const bool back = form.button("Back", 169, idle) || (idle && form.escaped());
    ImGui::SameLine();
    send |= form.button("Create", 0, idle);
    form.end();

    if (send && idle) submit(client);
    look_changed_ |= std::exchange(preview_.close_up, page_ == face) != (page_ == face);
    if (std::exchange(look_changed_, false)) {
        client::NewCharacter shown = character_;
        if (preview_.close_up) shown.headgear.reset();  // It would hide the hair that is being chosen.
        preview_.figure = figure_of(assets_, sex(), shown);
        ++preview_.revision;
    }
    return !back;
}

void Creator::submit(client::Client& client) {
    problem_.clear();
    awaited_ = client.create_character(character_);
}

bool Creator::take(const client::event::ActionEnded& ended) {
    if (ended.action != awaited_) return false;
    awaited_ = {};
    problem_ = ended.failure;
    form.focus(0);  // It is nearly always the name.
    return ended.failure.empty();
}

}  // namespace acdream::screens
