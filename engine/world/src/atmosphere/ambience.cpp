#include "atmosphere/ambient_zone.hpp"
#include "atmosphere/random_unit.hpp"

#include <acdream/world/detail/ambience.hpp>

#include <acdream/world/detail/cue_choice.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace acdream::world {
namespace {

/// A steady sound that would be quieter than this is left out.
constexpr float min_steady_volume = 0.03F;

/// One sound, however many of the Region's ambient tables list it.
struct AmbientSource {
    Id<dat::SoundTable> table;
    dat::AmbientSound sound;
    std::vector<std::size_t> listed_in;
    AmbientZone zone;
    float wait = 0;  ///< Seconds until it may play again.

    /// Whether it repeats everywhere. Other sounds play at random, from a position.
    [[nodiscard]] bool steady() const { return sound.base_chance == 0; }
    [[nodiscard]] bool audible() const {
        return steady() ? sound.volume * zone.share >= min_steady_volume : zone.share > 0;
    }

    void set_zone(const std::vector<AmbientZone>& zones) {
        zone = {};
        if (zones.empty()) return;
        for (const std::size_t index : listed_in) zone.add(zones[index]);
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

/// Picks a random position in the zone, at the listener's height, and more often near than far.
Position random_position_in(const AmbientZone& zone, Position listener, std::mt19937& random) {
    constexpr float degrees_apart = 360.F / AmbientZone::compass_points;
    std::array<std::size_t, AmbientZone::compass_points> points{};
    std::size_t count = 0;
    for (std::size_t point = 0; point < zone.ranges.size(); ++point) {
        if (zone.ranges[point]) points[count++] = point;
    }
    const std::size_t point =
        points[static_cast<std::size_t>(random_unit(random) * static_cast<float>(count))];
    const float heading =
        radians(degrees_apart * (static_cast<float>(point) + (random_unit(random) - 0.5F) / 2));
    const float depth = random_unit(random);
    const float distance =
        std::lerp(zone.ranges[point]->nearest, zone.ranges[point]->farthest, depth * depth);
    listener.frame.origin += Vec3{std::sin(heading) * distance, std::cos(heading) * distance, 0};
    return outdoor_position(listener.cell.block(), listener.frame);
}

}  // namespace

struct Ambience::Impl {
    Assets assets;
    std::mt19937 random;
    std::vector<AmbientSource> sources;
    CellId zones_cell;
    std::vector<SoundCue> due;

    void play_source(AmbientSource& source, const Position& listener) {
        const dat::AmbientSound& sound = source.sound;
        const float interval =
            source.steady() ? sound.min_rate : std::lerp(sound.min_rate, sound.max_rate, random_unit(random));
        source.wait = std::fmax(interval, min_interval);
        if (!source.steady() && !(random_unit(random) < sound.base_chance * source.zone.share)) return;

        const auto table = assets.get(source.table);
        auto cue = table ? table_cue(*table, sound.sound_type, {}, random) : std::nullopt;
        if (!cue) return;
        cue->volume = source.steady() ? sound.volume * source.zone.share : sound.volume;
        if (!source.steady()) cue->position = random_position_in(source.zone, listener, random);
        due.push_back(*cue);
    }
};

Ambience::Ambience(Assets assets, std::uint32_t seed)
    : impl_{std::make_unique<Impl>(Impl{.assets = std::move(assets), .random = std::mt19937{seed}})} {
    impl_->sources = ambient_sources_of(impl_->assets.region());
}

Ambience::Ambience(Ambience&&) noexcept = default;
Ambience& Ambience::operator=(Ambience&&) noexcept = default;
Ambience::~Ambience() = default;

std::span<const SoundCue> Ambience::advance(const Position& listener, float seconds) {
    Impl& impl = *impl_;
    impl.due.clear();
    if (listener.cell != impl.zones_cell && !impl.sources.empty()) {
        impl.zones_cell = listener.cell;
        const std::vector<AmbientZone> zones = find_ambient_zones(impl.assets, listener);
        for (AmbientSource& source : impl.sources) source.set_zone(zones);
    }
    for (AmbientSource& source : impl.sources) {
        source.wait = std::fmax(source.wait - std::fmax(seconds, 0.F), 0.F);
        if (source.wait == 0 && source.audible()) impl.play_source(source, listener);
    }
    return impl.due;
}

}  // namespace acdream::world
