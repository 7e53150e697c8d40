#include "atmosphere/roll.hpp"
#include "atmosphere/soundscape.hpp"

#include <acdream/world/detail/ambience.hpp>

#include <acdream/world/detail/cue_choice.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace acdream::world {
namespace {

/// A steady sound that would be quieter than this is left out.
constexpr float least_steady_volume = 0.03F;

/// One sound, however many of the Region's ambient tables list it.
struct AmbientSource {
    Id<dat::SoundTable> table;
    dat::AmbientSound sound;
    std::vector<std::size_t> listed_in;
    SoundingLand land;
    float wait = 0;  ///< Seconds until its next turn.

    /// A steady sound is played again and again from all round; any other now and then, from somewhere.
    [[nodiscard]] bool steady() const { return sound.base_chance == 0; }
    [[nodiscard]] bool audible() const {
        return steady() ? sound.volume * land.share >= least_steady_volume : land.share > 0;
    }

    void hear(const std::vector<SoundingLand>& lands) {
        land = {};
        if (lands.empty()) return;
        for (const std::size_t index : listed_in) land.add(lands[index]);
    }
};

std::vector<AmbientSource> ambient_sources_of(const dat::Region& region) {
    const auto identity = [](const AmbientSource& source) {
        const dat::AmbientSound& sound = source.sound;
        return std::tuple{source.table,      sound.sound_type, sound.volume,
                          sound.base_chance, sound.min_rate,   sound.max_rate};
    };
    std::vector<AmbientSource> sources;
    for (std::size_t index = 0; index < region.ambient_tables.size(); ++index) {
        for (const dat::AmbientSound& sound : region.ambient_tables[index].sounds) {
            const AmbientSource fresh{.table = region.ambient_tables[index].sound_table, .sound = sound};
            auto source = std::ranges::find(sources, identity(fresh), identity);
            if (source == sources.end()) source = sources.insert(source, fresh);
            source->listed_in.push_back(index);
        }
    }
    return sources;
}

/// Somewhere over the land, at the listener's height, and more often near than far.
Position somewhere_in(const SoundingLand& land, Position listener, std::mt19937& random) {
    constexpr float degrees_apart = 360.F / SoundingLand::compass_points;
    std::array<std::size_t, SoundingLand::compass_points> points{};
    std::size_t count = 0;
    for (std::size_t point = 0; point < land.reach.size(); ++point) {
        if (land.reach[point]) points[count++] = point;
    }
    const std::size_t point = points[static_cast<std::size_t>(roll(random) * static_cast<float>(count))];
    const float heading = radians(degrees_apart * (static_cast<float>(point) + (roll(random) - 0.5F) / 2));
    const float depth = roll(random);
    const float distance = std::lerp(land.reach[point]->nearest, land.reach[point]->farthest, depth * depth);
    listener.frame.origin += Vec3{std::sin(heading) * distance, std::cos(heading) * distance, 0};
    return outdoor_position(listener.cell.block(), listener.frame);
}

}  // namespace

struct Ambience::State {
    Assets assets;
    std::mt19937 random;
    std::vector<AmbientSource> sources;
    CellId surveyed_from;
    std::vector<SoundCue> due;

    void take_turn(AmbientSource& source, const Position& listener) {
        const dat::AmbientSound& sound = source.sound;
        const float interval =
            source.steady() ? sound.min_rate : std::lerp(sound.min_rate, sound.max_rate, roll(random));
        source.wait = std::fmax(interval, min_interval);
        if (!source.steady() && !(roll(random) < sound.base_chance * source.land.share)) return;

        const auto table = assets.get(source.table);
        auto cue = table ? table_cue(*table, sound.sound_type, {}, random) : std::nullopt;
        if (!cue) return;
        cue->volume = source.steady() ? sound.volume * source.land.share : sound.volume;
        if (!source.steady()) cue->position = somewhere_in(source.land, listener, random);
        due.push_back(*cue);
    }
};

Ambience::Ambience(Assets assets, std::uint32_t seed)
    : state_{std::make_unique<State>(State{.assets = std::move(assets), .random = std::mt19937{seed}})} {
    state_->sources = ambient_sources_of(state_->assets.region());
}

Ambience::Ambience(Ambience&&) noexcept = default;
Ambience& Ambience::operator=(Ambience&&) noexcept = default;
Ambience::~Ambience() = default;

std::span<const SoundCue> Ambience::advance(const Position& listener, float seconds) {
    State& state = *state_;
    state.due.clear();
    if (listener.cell != state.surveyed_from && !state.sources.empty()) {
        state.surveyed_from = listener.cell;
        const std::vector<SoundingLand> lands = survey_soundscape(state.assets, listener);
        for (AmbientSource& source : state.sources) source.hear(lands);
    }
    for (AmbientSource& source : state.sources) {
        source.wait = std::fmax(source.wait - std::fmax(seconds, 0.F), 0.F);
        if (source.wait == 0 && source.audible()) state.take_turn(source, listener);
    }
    return state.due;
}

}  // namespace acdream::world
