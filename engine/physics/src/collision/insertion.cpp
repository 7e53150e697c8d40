#include "collision/obstacles.hpp"
#include "collision/sweep.hpp"

#include <algorithm>
#include <utility>

namespace acdream::physics {

/// Lists the bodies that the trial could meet within a margin of where it is.
void Sweep::look_around(float margin) {
    auto& nearby = surroundings_.nearby;
    surroundings_.crowd.find(origin_, {footprint().center, width_ + margin}, nearby, &mover_);
    for (Figure* other : nearby) other->refresh(surroundings_.search);
}

/// Asks until nothing moves the trial any more.
Verdict Sweep::insert(const Question& question, int tries) {
    Verdict verdict = Verdict::moved;
    for (int tried = 0; tried < tries && verdict == Verdict::moved; ++tried)
        verdict = ask_around(question, tries);
    return verdict;
}

/// The body's own cell has its say first, and as often as it needs; then each other cell, once.
Verdict Sweep::ask_around(const Question& question, int tries) {
    const CellId own = trial_.cell;
    Verdict verdict = Verdict::moved;
    for (int tried = 0; tried < tries && verdict == Verdict::moved; ++tried) {
        if (is_back_in_the_clear()) {
            trial_.cell = in_the_clear_->cell;
            return Verdict::clear;
        }
        verdict = ask_cell(own, question);
    }
    return verdict == Verdict::clear ? ask_other_cells(question) : verdict;
}

/// On a level floor a step down ends just where it began, and all that is there has already been asked.
bool Sweep::is_back_in_the_clear() const {
    constexpr float rounding = tolerance / 20;
    return in_the_clear_ && (trial_.foot.center - in_the_clear_->center).squaredNorm() < squared(rounding);
}

/// Most steps are, and then a search would find no cell but its own.
bool Sweep::is_well_within_open_land() const {
    const CellId cell = trial_.cell;
    if (!cell || cell.indoors() || cell.block() != origin_) return false;
    const Vec2 middle =
        Vec2{static_cast<float>(column_of(cell)) + 0.5F, static_cast<float>(row_of(cell)) + 0.5F} * cell_size;
    const float off_middle = (trial_.foot.center.head<2>() - middle).lpNorm<Eigen::Infinity>();
    const float width =
        trial_.to_head.head<2>().lpNorm<1>() + std::max(trial_.foot.radius, trial_.head_radius);
    return off_middle + width < cell_size / 2 - tolerance &&
           surroundings_.block(origin_).fixtures(cell).is_open_land;
}

/// If none objects, the trial takes the cell that holds its foot's centre.
Verdict Sweep::ask_other_cells(const Question& question) {
    if (is_well_within_open_land()) {
        reaches_indoors_ = false;
        return Verdict::clear;
    }
    world::CellList& cells =
        question.what == Ask::move ? surroundings_.step_cells : surroundings_.foothold_cells;
    const CellId own = trial_.cell;
    const std::array spheres{trial_.foot, trial_.head()};
    surroundings_.search.reach(own, origin_, std::span{spheres}.first(trial_.has_head() ? 2 : 1), cells);
    const CellId holder = surroundings_.search.holder(cells, origin_, trial_.foot.center);
    reaches_indoors_ = std::ranges::any_of(cells, &CellId::indoors);

    for (const CellId cell : cells) {
        if (cell == own) continue;
        if (const Verdict verdict = ask_cell(cell, question); verdict != Verdict::clear) return verdict;
    }
    trial_.cell = holder;
    // A probe goes below the floor, where there need be no cell.
    return holder || question.what == Ask::probe ? Verdict::clear : Verdict::blocked;
}

/// A cell asks its land or walls, then what stands in it.
Verdict Sweep::ask_cell(CellId cell, Question question) {
    const Block& block = surroundings_.block(cell.block());
    const Fixtures& fixtures = block.fixtures(cell);
    if (question.what == Ask::move) {
        if (fixtures.house != 0 && is_kept_out(cell, fixtures.house)) return Verdict::blocked;
        if (touch_down_) question.what = Ask::land;
    }
    const Vec3 shift = block_offset(origin_, cell.block());

    Verdict verdict = cell.indoors() ? Verdict::clear : ask_land(block, cell, shift, question);
    if (verdict == Verdict::clear) {
        // A building's shell is solid right through, so its inside cannot count once the body is at a door.
        Question to_walls = question;
        to_walls.hollow = !cell.indoors() && reaches_indoors_;
        verdict = ask_solids(fixtures.walls, shift, to_walls);
    }
    if (verdict == Verdict::clear && question.what == Ask::push_out) return verdict;
    if (verdict == Verdict::clear) verdict = ask_solids(fixtures.objects, shift, question);
    if (verdict == Verdict::clear) return surroundings_.nearby.empty() ? verdict : ask_bodies(cell, question);
    if (trial_.support == Support::air) encounters_.scenery = true;
    return verdict;
}

Verdict Sweep::ask_land(const Block& block, CellId cell, const Vec3& shift, const Question& question) {
    const Vec3 point = trial_.foot.center - shift;
    const auto is_over = [](int line, float metres) {
        return metres >= static_cast<float>(line) * cell_size &&
               metres <= static_cast<float>(line + 1) * cell_size;
    };
    if (!is_over(column_of(cell), point.x()) || !is_over(row_of(cell), point.y())) return Verdict::clear;
    if (block.land() == nullptr || (block.is_open_sea() && !trial_.is_missile)) return Verdict::blocked;
    return ask(block.soil(cell, point), question, trial_);
}

inline Verdict Sweep::ask_solids(std::span<const Solid> solids, const Vec3& shift, const Question& question) {
    const Footprint own = footprint().moved(-shift);
    for (const Solid& solid : solids) {
        if (!solid.footprint.overlaps(own)) continue;
        const Verdict verdict = react_to(ask(solid, shift, question, trial_));
        if (verdict != Verdict::clear) return verdict;
    }
    return Verdict::clear;
}

Verdict Sweep::ask_bodies(CellId cell, const Question& question) {
    const bool is_feeling_for_ground = question.what == Ask::settle || question.what == Ask::probe;
    for (const Figure* other : surroundings_.nearby) {
        const bool passes = meeting_of(mover_, *other) == Meeting::passes_through;
        if ((passes && is_feeling_for_ground) || !other->cells().contains(cell)) continue;
        const Vec3 shift = block_offset(origin_, other->position().cell.block());
        const Verdict verdict =
            ask_solids(other->solids(), shift, passes ? Question{.what = Ask::fits} : question);
        if (verdict == Verdict::clear) continue;

        auto& met = encounters_.bodies;
        if (!is_feeling_for_ground && met.size() < met.capacity() &&
            std::ranges::count(met, other->id) == 0) {
            met.push_back(other->id);
        }
        if (!passes) return verdict;
    }
    return Verdict::clear;
}

Verdict Sweep::react_to(const Answer& answer) {
    switch (answer.verdict) {
    case Verdict::clear:
    case Verdict::blocked:
    case Verdict::moved: return answer.verdict;
    case Verdict::step_up: return step_up_or_slide(answer.normal);
    case Verdict::slide: return slide(answer.normal);
    case Verdict::bump: trial_.normal = answer.normal; return Verdict::blocked;
    case Verdict::touch_down:
        touch_down_ = answer.normal;
        trial_.budget = 1;
        return Verdict::moved;
    case Verdict::graze_foot:
    case Verdict::graze_head: graze_ = answer; return Verdict::clear;
    }
    std::unreachable();
}

}  // namespace acdream::physics
