#include <acdream/scene/sky.hpp>

#include <acdream/world/detail/sky.hpp>

#include "effects/fades.hpp"
#include "stage/stage.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace acdream::scene {
namespace {

Atmosphere atmosphere_of(const world::Daylight& light, const std::optional<world::SkyFog>& fog) {
    Atmosphere atmosphere{.sun = light.sun,
                          .sun_color = light.sun_color,
                          .ambient_level = light.ambient,
                          .ambient_color = light.ambient_color,
                          .fog = fog.has_value()};
    if (fog) {
        atmosphere.fog_start = fog->start;
        atmosphere.fog_end = fog->end;
        atmosphere.fog_color = fog->color;
    }
    return atmosphere;
}

/// One of a day group's objects, as it is shown.
struct SkySlot {
    /// With another of these it is another object.
    struct Key {
        dat::ModelId model;  ///< 0 while it is not up.
        Id<dat::PhysicsScript> script;
        Role role = Role::sky;
        bool operator==(const Key&) const = default;
    };

    Key key;
    Instance instance;
    Finish finish;
};

}  // namespace

class Sky::State {
public:
    State(world::Assets assets, const SkyOptions& chosen) : options{chosen}, assets_{std::move(assets)} {}

    void update(Scene& scene, Effects& effects, const Position& viewer, const world::Date& date,
                float seconds) {
        const auto& groups = assets_.region().sky.day_groups;
        const dat::DayGroup* group = options.day_group.value_or(groups.size()) < groups.size()
                                         ? &groups[*options.day_group]
                                         : world::day_group_of(assets_.region(), date);
        if (group == nullptr) return;
        const world::Daylight light = world::daylight_at(*group, date.time);
        Atmosphere atmosphere = atmosphere_of(light, options.fog ? options.fog : light.fog);
        atmosphere.fog_thins = !options.fog;
        scene.set_atmosphere(atmosphere);

        // Not even thunder reaches a dungeon.
        const bool has_sky = !in_dungeon(viewer.cell);
        bool exchanged = false;
        slots_.resize(std::max(slots_.size(), group->objects.size()));
        for (std::size_t i = 0; i < slots_.size(); ++i) {
            const world::SkyBody body = world::sky_body_at(*group, i, date.time);
            const bool up = has_sky && body.visible && (options.weather || !body.weather) &&
                            !(options.fog && body.hidden_by_override);
            const auto key =
                up ? SkySlot::Key{body.model, body.script, body.foreground ? Role::weather : Role::sky}
                   : SkySlot::Key{};
            if (key != slots_[i].key) {
                exchange(scene, effects, slots_[i], key);
                exchanged = true;
            }
            show(scene, slots_[i], body, viewer.frame.origin, seconds);
        }
        if (exchanged) put_in_order(detail::Stage::of(scene).sky);
    }

    void clear(Scene& scene) {
        for (const SkySlot& slot : slots_) scene.remove(slot.instance);
        slots_.clear();
    }

    SkyOptions options;

private:
    bool in_dungeon(CellId cell) {
        if (!cell.indoors()) return false;
        if (std::exchange(last_block_, cell.block()) != cell.block())
            last_was_dungeon_ = world::is_dungeon(assets_, cell.block());
        return last_was_dungeon_;
    }

    void exchange(Scene& scene, Effects& effects, SkySlot& slot, const SkySlot::Key& key) const {
        scene.remove(slot.instance);
        const auto model = load_model(assets_, key.model);
        slot = {key, scene.add(model, {}, {.role = key.role})};
        if (!model) return;
        // Where a Setup has a script, retail plays that one.
        if (model->setup) effects.enliven(scene, std::span{&slot.instance, 1});
        if (key.script && !(model->setup && model->setup->default_script))
            effects.play_script(scene, slot.instance, key.script);
    }

    static void show(Scene& scene, SkySlot& slot, const world::SkyBody& body, const Vec3& eye,
                     float seconds) {
        Frame frame = body.frame(eye);
        frame.origin -= eye;
        scene.move(slot.instance, {.frame = frame});

        const Finish finish{.opacity = 1 - body.translucency.value_or(0),
                            .luminosity = body.luminosity,
                            .diffuse = body.diffuse,
                            .uv_offset = scrolled(slot.finish.uv_offset, body.texture_velocity, seconds)};
        // Left alone, an object keeps what its script does to it.
        if (finish != std::exchange(slot.finish, finish)) scene.set_finish(slot.instance, finish);
    }

    /// Ours come first, so that a sun that rises is not drawn over clouds that were there before it.
    void put_in_order(std::vector<std::uint32_t>& members) const {
        for (const SkySlot& slot : slots_ | std::views::reverse) {
            const auto found = std::ranges::find(members, slot.instance.index);
            if (slot.instance && found != members.end()) std::rotate(members.begin(), found, found + 1);
        }
    }

    world::Assets assets_;
    std::vector<SkySlot> slots_;
    std::optional<LandblockId> last_block_;
    bool last_was_dungeon_ = false;
};

Sky::Sky(world::Assets assets, const SkyOptions& options)
    : state_{std::make_unique<State>(std::move(assets), options)} {}
Sky::Sky(Sky&&) noexcept = default;
Sky& Sky::operator=(Sky&&) noexcept = default;
Sky::~Sky() = default;

void Sky::update(Scene& scene, Effects& effects, const Position& viewer, const world::Date& date,
                 float seconds) {
    state_->update(scene, effects, viewer, date, seconds);
}

void Sky::set_options(const SkyOptions& options) {
    state_->options = options;
}

void Sky::clear(Scene& scene) {
    state_->clear(scene);
}

}  // namespace acdream::scene
