#include <acdream/world/sequencer.hpp>

#include "player.hpp"

namespace acdream::world {

Sequencer::Sequencer(Assets assets, Id<dat::MotionTable> table)
    : player_{std::make_unique<Player>(std::move(assets), table)} {}
Sequencer::Sequencer(Sequencer&&) noexcept = default;
Sequencer& Sequencer::operator=(Sequencer&&) noexcept = default;
Sequencer::~Sequencer() = default;

void Sequencer::loop(const dat::AnimationClip& clip) {
    player_->loop(clip);
}

bool Sequencer::perform(Motion motion, float speed) {
    return player_->perform({motion, speed});
}

bool Sequencer::stop(Motion motion) {
    return player_->stop(motion);
}

void Sequencer::drop_links() {
    player_->drop_links();
}

Frame Sequencer::advance(float seconds) {
    return player_->advance(seconds);
}

std::span<const std::shared_ptr<const dat::Hook>> Sequencer::hooks() const {
    return player_->clips().hooks();
}

PoseBlend Sequencer::pose(float ahead) const {
    return player_->clips().pose(ahead);
}

const dat::Animation* Sequencer::animation() const {
    const Clip* clip = player_->clips().playing();
    return clip != nullptr ? clip->animation.get() : nullptr;
}

float Sequencer::frame() const {
    return player_->clips().frame();
}

Motion Sequencer::stance() const {
    return player_->stance();
}

Motion Sequencer::state() const {
    return player_->state();
}

Motion Sequencer::link() const {
    return player_->link();
}

int Sequencer::actions_queued() const {
    return player_->actions_queued();
}

}  // namespace acdream::world
