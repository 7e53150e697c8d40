#include <acdream/render-gl/renderer.hpp>

#include "binding/binding.hpp"
#include "draw/painter.hpp"
#include "gl/driver.hpp"
#include "gl/gpu_timer.hpp"
#include "gl/plain_state.hpp"
#include "gl/target.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::render {
namespace {

/// What is drawn with, once the driver has had its say.
struct Settings {
    bool software = false;
    bool bindless = false;
    Filtering filtering;
    int samples = 1;
    int max_layers = 0;
    std::optional<std::size_t> max_handles;
};

Settings settings_for(const RendererOptions& options, const Driver& driver) {
    return {.software = driver.software,
            .bindless = options.textures == TexturePath::automatic
                            ? driver.bindless && !driver.max_handles
                            : options.textures == TexturePath::bindless,
            .filtering = {.anisotropy = std::clamp(options.anisotropy.value_or(driver.software ? 1 : 16), 1,
                                                   driver.max_anisotropy),
                          .between_levels = !driver.software || options.anisotropy},
            .samples = std::clamp(options.samples.value_or(driver.software ? 1 : 4), 1, driver.max_samples),
            .max_layers = driver.max_layers,
            .max_handles = driver.max_handles};
}

bool drawable(scene::Viewport size) {
    return std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= Renderer::max_side;
}

struct Programs {
    TerrainPass::Programs terrain;
    ObjectPass::Programs objects;
    ProgramName flat;
};

Result<Programs> link_programs(bool bindless) {
    auto terrain = TerrainPass::link();
    if (!terrain) return fail(terrain);
    auto objects = ObjectPass::link(bindless);
    if (!objects) return fail(objects);
    auto flat = FlatPass::link();
    if (!flat) return fail(flat);
    return Programs{std::move(*terrain), std::move(*objects), std::move(*flat)};
}

/// Holds GL's debug call-back while it draws. A context has only one, and may have many renderers.
class Listeners {
public:
    explicit Listeners(const RendererOptions& options)
        : calls{options.count_calls ? count_gl_calls() : std::make_shared<int>()}, log_{options.log},
          debugs_{options.debug} {
        start();
    }
    Listeners(const Listeners&) = delete;
    Listeners& operator=(const Listeners&) = delete;
    ~Listeners() {
        if (debugs_) stop_debug_output(log_);
    }

    void start() {
        if (debugs_) log_debug_output(log_);
        *calls = 0;
    }

    std::shared_ptr<int> calls;

private:
    Logger log_;
    bool debugs_;
};

}  // namespace

class Renderer::State {
public:
    State(const RendererOptions& options, const Settings& settings, Programs programs)
        : listeners_{options}, budget_{options.gpu_budget}, upload_budget_{options.upload_budget},
          most_samples_{settings.samples}, timer_{settings.software},
          residency_{{settings.bindless, settings.filtering, settings.max_layers, settings.max_handles,
                      options.log}},
          terrain_{std::move(programs.terrain), settings.filtering, budget_ / 4},
          objects_{std::move(programs.objects)}, flat_{std::move(programs.flat)},
          uniforms_{make_buffer(sizeof(FrameUniforms))} {}

    Statistics draw(const scene::Scene& scene, const scene::View& view, std::uint32_t framebuffer,
                    bool all_at_once) {
        listeners_.start();
        use_plain_state();
        const Retained& retained = scene::detail::retained(scene);
        const DrawList& list = builder_.build(scene, view);
        const Lens lens{view};

        timer_.start();
        fit_target(view.viewport);
        prepare(retained, list, lens, all_at_once);
        const FrameUniforms uniforms{retained, list, lens, view.seconds,
                                     terrain_.shows_horizon() ? retained.horizon.get() : nullptr};
        write_buffer(uniforms_, 0, std::span{&uniforms, 1});

        target_.bind();
        const Vec3 background = list.sees_outdoors ? retained.atmosphere.fog_color : Vec3::Zero();
        Statistics::Calls calls = Painter{terrain_, objects_, flat_, list, *listeners_.calls}.paint(
            uniforms_, residency_, background);
        target_.resolve();
        if (framebuffer != no_framebuffer) target_.copy_to(framebuffer);
        timer_.stop();
        glFlush();

        calls.frame = *listeners_.calls;
        return {.gl_calls = calls,
                .landblocks = terrain_.landblocks() + terrain_.far_landblocks(),
                .rooms = list.rooms,
                .parts = parts_in(list),
                .triangles = objects_.triangles() + terrain_.triangles(),
                .gpu_bytes = fixed_bytes() + residency_.bytes(),
                .uploaded_bytes = residency_.uploaded_bytes(),
                .detail_lost = residency_.detail_lost(),
                .gpu_ms = timer_.milliseconds(),
                .far_landblocks = terrain_.far_landblocks(),
                .far_triangles = terrain_.far_triangles()};
    }

    [[nodiscard]] bool settled() const { return terrain_.settled() && residency_.settled(); }
    [[nodiscard]] dat::Image picture() const {
        use_plain_packing();
        return target_.read();
    }

private:
    static std::size_t parts_in(const DrawList& list) {
        std::size_t count = 0;
        for (const auto& batch : list.outdoors) count += batch.count;
        for (const auto& batch : list.indoors) count += batch.count;
        for (const auto& batch : list.blended) count += batch.whole ? batch.count : 0;
        return count;
    }

    /// Multisampling is the first thing to go when the picture would take half of the budget.
    void fit_target(scene::Viewport size) {
        const bool affordable = Target::bytes_for(size.width, size.height, most_samples_) <= budget_ / 2;
        target_.resize(size.width, size.height, affordable ? most_samples_ : 1);
    }

    void prepare(const Retained& retained, const DrawList& list, const Lens& lens, bool all_at_once) {
        // A snapshot may be older than the last one drawn.
        const std::uint64_t seen =
            scene_.lock() == retained.identity && seen_ <= retained.revision ? seen_ : 0;
        scene_ = retained.identity;
        seen_ = retained.revision;

        terrain_.prepare(retained, list, lens, seen == 0, all_at_once);
        if (terrain_.lost_detail()) residency_.warn_of_budget();
        flat_.prepare(retained, list, lens);
        residency_.begin();
        objects_.prepare(retained, seen, list, residency_);
        if (fixed_bytes() > budget_) residency_.warn_of_budget();
        // Objects keep an eighth of the budget, even if the picture alone has used it up.
        residency_.provide(std::max(budget_ - std::min(budget_, fixed_bytes()), budget_ / 8),
                           all_at_once ? SIZE_MAX : upload_budget_);
        objects_.write_commands(retained, list, residency_);
    }

    [[nodiscard]] std::size_t fixed_bytes() const {
        return target_.bytes() + terrain_.bytes() + objects_.bytes() + flat_.bytes() + sizeof(FrameUniforms);
    }

    Listeners listeners_;
    std::size_t budget_;
    std::size_t upload_budget_;
    int most_samples_;
    Target target_;
    GpuTimer timer_;
    Residency residency_;
    TerrainPass terrain_;
    ObjectPass objects_;
    FlatPass flat_;
    BufferName uniforms_;
    scene::detail::DrawListBuilder builder_;
    std::weak_ptr<const void> scene_;
    std::uint64_t seen_ = 0;
};

Renderer::Renderer(RendererOptions options) {
    bind_gl();
    status_ = [&]() -> Result<> {
        const auto driver = Driver::query();
        if (!driver) return fail(driver);
        const Settings settings = settings_for(options, *driver);
        device_ = {driver->name, driver->software,
                   settings.bindless ? TexturePath::bindless : TexturePath::arrays};
        if (options.textures == TexturePath::bindless && !driver->bindless)
            return fail("{} has no bindless textures", driver->name);
        auto programs = link_programs(settings.bindless);
        if (!programs) return fail(programs);
        state_ = std::make_unique<State>(options, settings, std::move(*programs));
        return {};
    }();
}

Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Result<> Renderer::status() const {
    return status_;
}

const Device& Renderer::device() const {
    return device_;
}

void Renderer::draw(const scene::Scene& scene, const scene::View& view, std::uint32_t framebuffer) {
    if (state_ && drawable(view.viewport)) statistics_ = state_->draw(scene, view, framebuffer, false);
}

bool Renderer::settled() const {
    return !state_ || state_->settled();
}

const Statistics& Renderer::statistics() const {
    return statistics_;
}

dat::Image Renderer::picture() const {
    return state_ ? state_->picture() : dat::Image{};
}

Result<dat::Image> Renderer::capture(const scene::Scene& scene, const scene::View& view) {
    if (!status_) return fail(status_);
    if (!state_ || !drawable(view.viewport))
        return fail("a picture of {} by {} pixels cannot be drawn", view.viewport.width,
                    view.viewport.height);
    statistics_ = state_->draw(scene, view, no_framebuffer, true);
    return picture();
}

}  // namespace acdream::render
