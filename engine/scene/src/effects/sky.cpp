#include <acdream/scene/sky.hpp>

#include <acdream/world/detail/sky.hpp>

#include "effects/material_animator.hpp"
#include "store/scene_store.hpp"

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
    /// What identifies the object. If it changes, the instance is replaced.
    struct Key {
        dat::ModelId model;  ///< 0 while it is not visible.
        Id<dat::PhysicsScript> script;
        Role role = Role::sky;
        bool operator==(const Key&) const = default;
    };

    Key key;
    Instance instance;
    Finish finish;
};

}  // namespace

class Sky::Impl {
public:
    Impl(world::Assets assets, const SkyOptions& chosen) : options{chosen}, assets_{std::move(assets)} {}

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

        // A dungeon has no sky objects, and so no thunder.
        const bool has_sky = !in_dungeon(viewer.cell);
        bool replaced = false;
        slots_.resize(std::max(slots_.size(), group->objects.size()));
        for (std::size_t i = 0; i < slots_.size(); ++i) {
            const world::SkyObjectState object = world::sky_object_at(*group, i, date.time);
            const bool shown = has_sky && object.visible && (options.weather || !object.weather) &&
                               !(options.fog && object.hidden_by_override);
            const auto key = shown ? SkySlot::Key{object.model, object.script,
                                                  object.foreground ? Role::weather : Role::sky}
                                   : SkySlot::Key{};
            if (key != slots_[i].key) {
                replace(scene, effects, slots_[i], key);
                replaced = true;
            }
            show(scene, slots_[i], object, viewer.frame.origin, seconds);
        }
        if (replaced) sort_draw_order(detail::SceneStore::of(scene).sky);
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

    void replace(Scene& scene, Effects& effects, SkySlot& slot, const SkySlot::Key& key) const {
        scene.remove(slot.instance);
        const auto model = load_model(assets_, key.model);
        slot = {key, scene.add(model, {}, {.role = key.role})};
        if (!model) return;
        // Where a Setup has a script, retail plays that one.
        if (model->setup) effects.enliven(scene, std::span{&slot.instance, 1});
        if (key.script && !(model->setup && model->setup->default_script))
            effects.play_script(scene, slot.instance, key.script);
    }

    static void show(Scene& scene, SkySlot& slot, const world::SkyObjectState& object, const Vec3& eye,
                     float seconds) {
        Frame frame = object.frame(eye);
        frame.origin -= eye;
        scene.move(slot.instance, {.frame = frame});

        const Finish finish{.opacity = 1 - object.translucency.value_or(0),
                            .luminosity = object.luminosity,
                            .diffuse = object.diffuse,
                            .uv_offset = scrolled(slot.finish.uv_offset, object.texture_velocity, seconds)};
        // Left alone, an object keeps what its script does to it.
        if (finish != std::exchange(slot.finish, finish)) scene.set_finish(slot.instance, finish);
    }

    /// Sorts the sky's draw order by slot, so that a sun that rises is not drawn over clouds that were there
    /// before it.
    void sort_draw_order(std::vector<std::uint32_t>& instances) const {
        for (const SkySlot& slot : slots_ | std::views::reverse) {
            const auto found = std::ranges::find(instances, slot.instance.index);
            if (slot.instance && found != instances.end()) std::rotate(instances.begin(), found, found + 1);
        }
    }

    world::Assets assets_;
    std::vector<SkySlot> slots_;
    std::optional<LandblockId> last_block_;
    bool last_was_dungeon_ = false;
};

Sky::Sky(world::Assets assets, const SkyOptions& options)
    : impl_{std::make_unique<Impl>(std::move(assets), options)} {}
Sky::Sky(Sky&&) noexcept = default;
Sky& Sky::operator=(Sky&&) noexcept = default;
Sky::~Sky() = default;

void Sky::update(Scene& scene, Effects& effects, const Position& viewer, const world::Date& date,
                 float seconds) {
    impl_->update(scene, effects, viewer, date, seconds);
}

void Sky::set_options(const SkyOptions& options) {
    impl_->options = options;
}

void Sky::clear(Scene& scene) {
    impl_->clear(scene);
}

}  // namespace acdream::scene
