#include <acdream/scene/streamer.hpp>

#include "stage/stage.hpp"
#include "streamer/coverage.hpp"
#include "streamer/load_job.hpp"

#include <acdream/scene/detail/horizon.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/job_queue.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace acdream::scene {
namespace {

constexpr std::array block_layers{Layer::dungeon, Layer::terrain, Layer::rooms, Layer::objects};
/// Places that one update checks for gaps, and for strays, in each layer.
constexpr int checks_per_update = 8192;
/// Parcels of one layer that are on order or waiting to be unpacked, and that one job fills.
struct Pace {
    std::size_t orders = 0;
    std::size_t batch = 0;
};
/// Terrain is so quick that it needs many to keep a worker busy.
constexpr Pace terrain_pace{256, 32};
constexpr Pace other_pace{16, 1};
/// With a horizon, terrain is streamed as far as the renderer uses it.
constexpr int exact_radius = static_cast<int>(Horizon::exact_reach / block_size);

int cost_of(const Model& model) {
    return std::max(static_cast<int>(model.parts.size()), 1);
}

}  // namespace

class Streamer::State {
public:
    State(world::Assets assets, StreamOptions options) : assets_{assets}, queue_{std::move(assets)} {
        set_options(options);
    }

    void set_options(StreamOptions options) {
        options_ = options;
        options_.radius = std::clamp(options.radius, -1, StreamOptions::max_radius);
        options_.object_radius = std::clamp(options.object_radius, -1, options_.radius);
        options_.budget = std::max(options.budget, 1);
        coverage(Layer::dungeon).set_radius(0, 0);
        coverage(Layer::terrain).set_radius(options_.horizon ? exact_radius : options_.radius, 1);
        coverage(Layer::rooms).set_radius(std::clamp(options.room_radius, -1, options_.radius), 1);
        coverage(Layer::objects).set_radius(options_.object_radius, 1);
        center_.reset();
    }

    void update(Scene& scene, const Position& viewer) {
        detail::Stage::of(scene).validate_with(assets_);
        for (const LandblockId block : assets_.changed_blocks(changes_seen_)) order_again(block);
        follow(scene, viewer);
        remove_strays(scene);
        while (auto job = queue_.poll()) parcels_.push_back(std::move(*job));
        for (int allowance = options_.budget;
             allowance > 0 && !parcels_.empty() && unpack_first(scene, allowance);) {
            --orders(parcels_.front().layer);
            parcels_.pop_front();
            unpacked_ = 0;
        }
        order_missing();
        // Freed on a worker, since the last owner of a model has much to free.
        if (!spent_.empty())
            assets_.post([garbage = std::exchange(spent_, {})]() mutable { garbage.clear(); });
    }

    void wait() {
        if (parcels_.empty() && leaving_.empty()) queue_.wait();
    }

    [[nodiscard]] bool settled() const {
        return center_ && leaving_.empty() && std::ranges::none_of(layers_, &Coverage::searching) && idle();
    }

    std::vector<Instance> lively;

private:
    Coverage& coverage(Layer layer) { return layers_[static_cast<std::size_t>(layer)]; }
    [[nodiscard]] bool idle() const {
        return std::ranges::all_of(orders_, [](std::size_t count) { return count == 0; });
    }
    std::size_t& orders(Layer layer) { return orders_[static_cast<std::size_t>(layer)]; }

    /// A block with land can have a dungeon too, whose rooms lie several blocks away from it.
    /// A free camera, though, may still name a room that it has long left.
    bool is_near_its_room(const Position& viewer) {
        if (!viewer.cell.indoors()) return false;
        if (std::exchange(last_room_, viewer.cell) != viewer.cell)
            room_record_ = assets_.env_cell(viewer.cell);
        return room_record_ && (unpack(room_record_->frame.origin) - viewer.frame.origin).norm() < block_size;
    }

    void follow(Scene& scene, const Position& viewer) {
        const LandblockId named = viewer.cell.block();
        if (viewer.cell.indoors() && named != last_indoor_block_) {
            last_indoor_block_ = named;
            last_indoors_is_dungeon_ = world::is_dungeon(assets_, named);
        }
        const bool in_dungeon = viewer.cell.indoors() && last_indoors_is_dungeon_;
        const LandblockId center = in_dungeon || is_near_its_room(viewer)
                                       ? named
                                       : outdoor_position(named, viewer.frame).cell.block();
        if (center == center_ && in_dungeon == in_dungeon_) return;

        // After a step to the next block nearly all orders still stand; after a leap none does.
        if (center_ && blocks_between(center, *center_) > 1) std::exchange(cancel_, {}).request_stop();
        center_ = center;
        in_dungeon_ = in_dungeon;
        for (const Layer layer : block_layers)
            coverage(layer).move_to(in_dungeon == (layer == Layer::dungeon) ? center_ : std::nullopt);
        show_range(scene);
    }

    /// The horizon is kept while the viewer is in a dungeon, so that it is there at once on the way out.
    void show_range(Scene& scene) {
        const int radius = options_.horizon ? options_.object_radius : options_.radius;
        scene.set_range(in_dungeon_ ? 0 : static_cast<float>(std::max(radius, 0)) * block_size);
        if (horizon_) scene.set_horizon(options_.horizon && !in_dungeon_ ? horizon_ : nullptr);
        if (options_.horizon || orders(Layer::horizon) > 0) return;
        if (horizon_) spent_.push_back(std::move(horizon_));
        horizon_ordered_ = false;
    }

    void remove_strays(Scene& scene) {
        int allowance = options_.budget;
        const auto remove_leaving = [&] {
            for (; allowance > 0 && !leaving_.empty(); leaving_.pop_back()) {
                auto model = scene.model(leaving_.back());
                allowance -= model ? cost_of(*model) : 1;
                scene.remove(leaving_.back());
                spent_.push_back(std::move(model));
            }
        };
        remove_leaving();
        for (const Layer layer : block_layers) {
            for (int checks = checks_per_update; allowance > 0; --allowance) {
                auto stray = coverage(layer).drop_stray(checks);
                if (!stray) break;
                if (layer == Layer::terrain) scene.remove_terrain(stray->block);
                if (stray->has_interior) scene.set_interior(stray->block, nullptr);
                leaving_ = std::move(stray->instances);
                remove_leaving();
            }
        }
    }

    void order(std::vector<LoadJob> parcels) {
        if (parcels.empty()) return;
        orders(parcels.front().layer) += parcels.size();
        for (LoadJob& parcel : parcels) {
            if (parcel.layer < Layer::landscape) parcel.stop = cancel_.get_token();
        }
        queue_.post_batch(std::move(parcels));
    }

    /// A server has sent some of it. What is shown stays until the new has come.
    void order_again(LandblockId block) {
        last_indoor_block_.reset();
        last_room_ = {};
        horizon_stale_ = horizon_ordered_;
        for (const Layer layer : block_layers) {
            Holding* holding = coverage(layer).find(block);
            if (holding == nullptr) continue;
            holding->ticket = ++last_ticket_;
            std::vector<LoadJob> parcels;
            parcels.push_back({.layer = layer, .block = block, .ticket = last_ticket_});
            order(std::move(parcels));
        }
    }

    void order_once(Layer layer, bool& ordered) {
        if (std::exchange(ordered, true)) return;
        std::vector<LoadJob> parcels(1);
        parcels.front().layer = layer;
        order(std::move(parcels));
    }

    void order_missing() {
        if (!in_dungeon_ && (options_.radius >= 0 || options_.horizon))
            order_once(Layer::landscape, landscape_ordered_);
        // Changes come in bursts, and reading the whole map again takes a while.
        if (horizon_stale_ && idle()) horizon_stale_ = horizon_ordered_ = false;
        // It is painted with the landscape, which two workers should not both decode.
        if (options_.horizon && landscape_ordered_ && orders(Layer::landscape) == 0)
            order_once(Layer::horizon, horizon_ordered_);

        for (const Layer layer : block_layers) {
            const Pace pace = layer == Layer::terrain ? terrain_pace : other_pace;
            std::vector<LoadJob> batch;
            for (int checks = checks_per_update; orders(layer) + batch.size() < pace.orders;) {
                Holding* holding = coverage(layer).take_missing(checks);
                if (holding == nullptr) break;
                holding->ticket = ++last_ticket_;
                batch.push_back({.layer = layer, .block = holding->block, .ticket = last_ticket_});
                if (batch.size() == pace.batch) order(std::exchange(batch, {}));
            }
            order(std::move(batch));
        }
    }

    /// Whether the parcel is done with.
    bool unpack_first(Scene& scene, int& allowance) {
        LoadJob& parcel = parcels_.front();
        if (parcel.layer == Layer::landscape) {
            scene.set_landscape(parcel.landscape);
            return true;
        }
        if (parcel.layer == Layer::horizon) {
            if (parcel.horizon) spent_.push_back(std::exchange(horizon_, std::move(parcel.horizon)));
            show_range(scene);
            return true;
        }

        Holding* holding = coverage(parcel.layer).find(parcel.block, parcel.ticket);
        if (holding == nullptr) {
            if (!parcel.fixtures.empty()) spent_.push_back(std::make_shared<LoadJob>(std::move(parcel)));
            return true;
        }
        if (unpacked_ == 0)
            std::ranges::copy(std::exchange(holding->instances, {}), std::back_inserter(leaving_));
        if (!parcel.loaded) {
            if (parcel.layer == Layer::terrain) scene.remove_terrain(parcel.block);
            if (holding->has_interior) scene.set_interior(parcel.block, nullptr);
            coverage(parcel.layer).forget(parcel.block);
            return true;
        }

        for (; unpacked_ < parcel.fixtures.size(); ++unpacked_) {
            if (allowance <= 0) return false;
            Fixture fixture = std::move(parcel.fixtures[unpacked_]);
            allowance -= cost_of(*fixture.model);
            const dat::Setup* setup = fixture.model->setup.get();
            holding->instances.push_back(scene.add(std::move(fixture.model), fixture.position,
                                                   {fixture.role, fixture.scale, fixture.also_in}));
            if (setup != nullptr && (setup->default_animation || setup->default_script))
                lively.push_back(holding->instances.back());
        }
        // A reload that finds nothing usable removes what was there before.
        if (parcel.terrain) scene.set_terrain(*parcel.terrain);
        if (!parcel.terrain && parcel.layer == Layer::terrain) scene.remove_terrain(parcel.block);
        if (parcel.interior || holding->has_interior) scene.set_interior(parcel.block, parcel.interior);
        holding->has_interior = parcel.interior != nullptr;
        --allowance;
        return true;
    }

    world::Assets assets_;
    StreamOptions options_;
    std::optional<LandblockId> center_;
    bool in_dungeon_ = false;
    std::optional<LandblockId> last_indoor_block_;
    bool last_indoors_is_dungeon_ = false;
    CellId last_room_;
    std::shared_ptr<const dat::EnvCell> room_record_;
    std::array<Coverage, block_layers.size()> layers_;
    bool landscape_ordered_ = false;
    bool horizon_ordered_ = false;
    bool horizon_stale_ = false;
    std::shared_ptr<const Horizon> horizon_;
    std::vector<Instance> leaving_;
    std::vector<std::shared_ptr<const void>> spent_;
    std::deque<LoadJob> parcels_;
    std::size_t unpacked_ = 0;                                   // Fixtures of the first parcel.
    std::array<std::size_t, block_layers.size() + 2> orders_{};  // By layer.
    std::uint32_t last_ticket_ = 0;
    std::size_t changes_seen_ = 0;
    std::stop_source cancel_;  // For the landblock jobs posted since the last teleport.
    world::JobQueue<LoadJob> queue_;
};

Streamer::Streamer(world::Assets assets, StreamOptions options)
    : state_{std::make_unique<State>(std::move(assets), options)} {}
Streamer::Streamer(Streamer&&) noexcept = default;
Streamer& Streamer::operator=(Streamer&&) noexcept = default;
Streamer::~Streamer() = default;

void Streamer::update(Scene& scene, const Position& viewer) {
    state_->lively.clear();
    state_->update(scene, viewer);
}

void Streamer::finish(Scene& scene, const Position& viewer) {
    for (update(scene, viewer); !settled(); state_->update(scene, viewer)) state_->wait();
}

bool Streamer::settled() const {
    return state_->settled();
}

void Streamer::set_options(StreamOptions options) {
    state_->set_options(options);
}

std::span<const Instance> Streamer::lively_arrivals() const {
    return state_->lively;
}

}  // namespace acdream::scene
