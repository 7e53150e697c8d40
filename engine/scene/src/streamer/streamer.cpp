#include <acdream/scene/streamer.hpp>

#include "streamer/loader.hpp"

#include <acdream/world/cells.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace acdream::scene {
namespace {

/// What one update may do: instances and landblocks added or removed, and places checked for gaps.
constexpr int changes_per_update = 1024;
constexpr int checks_per_update = 8192;
/// Parcels on order or waiting to be unpacked. Terrain is so quick that it needs many to keep a worker busy.
constexpr std::size_t max_terrain_orders = 512;
constexpr std::size_t max_other_orders = 64;

struct Offset {
    std::int16_t east = 0;
    std::int16_t north = 0;
};

std::vector<Offset> nearest_first(int radius) {
    std::vector<Offset> offsets;
    for (int east = -radius; east <= radius; ++east) {
        for (int north = -radius; north <= radius; ++north) {
            offsets.push_back({static_cast<std::int16_t>(east), static_cast<std::int16_t>(north)});
        }
    }
    std::ranges::stable_sort(
        offsets, {}, [](Offset offset) { return offset.east * offset.east + offset.north * offset.north; });
    return offsets;
}

int blocks_between(LandblockId a, LandblockId b) {
    return std::max(std::abs(a.x() - b.x()), std::abs(a.y() - b.y()));
}

/// A block's layer that is on order or in the scene.
struct Holding {
    std::uint32_t ticket = 0;
    bool has_interior = false;
    std::vector<Instance> instances;
};

struct Coverage {
    int radius = -1;
    std::vector<Offset> offsets;
    std::size_t checked = 0;  ///< Offsets before this are held.
    boost::unordered_flat_map<std::uint16_t, Holding> held;
};

}  // namespace

class Streamer::State {
public:
    State(world::Assets assets, StreamOptions options) : assets_{assets}, loader_{std::move(assets)} {
        set_options(options);
    }

    void set_options(StreamOptions options) {
        options_ = options;
        options_.radius = std::clamp(options.radius, -1, StreamOptions::max_radius);
        center_.reset();
    }

    void update(Scene& scene, const Position& viewer) {
        follow(scene, viewer);
        int allowance = changes_per_update;
        for (; allowance > 0 && !leaving_.empty(); --allowance) {
            scene.remove(leaving_.back());
            leaving_.pop_back();
        }
        loader_.collect(parcels_);
        while (allowance > 0 && !parcels_.empty() && unpack_first(scene, allowance)) {
            parcels_.pop_front();
            unpacked_ = 0;
            --orders_;
        }
        order_missing();
    }

    void wait() {
        if (parcels_.empty() && leaving_.empty()) loader_.wait();
    }

    [[nodiscard]] bool settled() const {
        const auto covered = [](const Coverage& layer) { return layer.checked == layer.offsets.size(); };
        return center_ && orders_ == 0 && leaving_.empty() && std::ranges::all_of(layers_, covered);
    }

    std::vector<Instance> lively;

private:
    Coverage& coverage(Layer layer) { return layers_[static_cast<std::size_t>(layer)]; }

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
        if (center == center_ && in_dungeon == (coverage(Layer::dungeon).radius == 0)) return;

        // After a step to the next block nearly all orders still stand; after a leap none does.
        if (center_ && blocks_between(center, *center_) > 1) loader_.call_off();
        center_ = center;
        const int radius = in_dungeon ? -1 : options_.radius;
        cover(scene, Layer::dungeon, in_dungeon ? 0 : -1);
        cover(scene, Layer::terrain, radius);
        cover(scene, Layer::rooms, std::clamp(options_.room_radius, -1, radius));
        cover(scene, Layer::objects, std::clamp(options_.object_radius, -1, radius));
        scene.set_range(static_cast<float>(std::max(radius, 0)) * block_size);
    }

    void cover(Scene& scene, Layer layer, int radius) {
        Coverage& covered = coverage(layer);
        if (radius != covered.radius) covered.offsets = nearest_first(radius);
        covered.radius = radius;
        covered.checked = 0;

        const int kept = radius < 0 || layer == Layer::dungeon ? radius : radius + 1;
        boost::unordered::erase_if(covered.held, [&](const auto& entry) {
            const LandblockId block{entry.first};
            if (blocks_between(block, *center_) <= kept) return false;
            if (layer == Layer::terrain) scene.remove_terrain(block);
            if (entry.second.has_interior) scene.set_interior(block, nullptr);
            leaving_.insert(leaving_.end(), entry.second.instances.begin(), entry.second.instances.end());
            return true;
        });
    }

    void order_missing() {
        int checks = 0;
        for (const Layer layer : {Layer::dungeon, Layer::terrain, Layer::rooms, Layer::objects}) {
            Coverage& covered = coverage(layer);
            const std::size_t most = layer == Layer::terrain ? max_terrain_orders : max_other_orders;
            for (; covered.checked < covered.offsets.size() && orders_ < most && checks < checks_per_update;
                 ++checks) {
                const Offset offset = covered.offsets[covered.checked++];
                const int x = center_->x() + offset.east;
                const int y = center_->y() + offset.north;
                if (!LandblockId::on_map(x, y)) continue;
                const auto [holding, is_new] = covered.held.try_emplace(LandblockId::at(x, y).value);
                if (!is_new) continue;
                holding->second.ticket = ++last_ticket_;
                loader_.order(layer, LandblockId::at(x, y), last_ticket_);
                ++orders_;
            }
        }
    }

    /// Whether the parcel is done with.
    bool unpack_first(Scene& scene, int& allowance) {
        Parcel& parcel = parcels_.front();
        Coverage& covered = coverage(parcel.layer);
        const auto found = covered.held.find(parcel.block.value);
        if (found == covered.held.end() || found->second.ticket != parcel.ticket) return true;
        if (!parcel.loaded) {
            covered.held.erase(found);
            covered.checked = 0;
            return true;
        }

        Holding& holding = found->second;
        for (; unpacked_ < parcel.fixtures.size(); ++unpacked_) {
            if (allowance-- <= 0) return false;
            const Fixture& fixture = parcel.fixtures[unpacked_];
            holding.instances.push_back(
                scene.add(fixture.model, fixture.position, {fixture.role, fixture.scale, fixture.also_in}));
            const dat::Setup* setup = fixture.model->setup.get();
            if (setup != nullptr && (setup->default_animation || setup->default_script))
                lively.push_back(holding.instances.back());
        }
        if (parcel.landscape) scene.set_landscape(parcel.landscape);
        if (parcel.terrain) scene.set_terrain(*parcel.terrain);
        if (parcel.interior) scene.set_interior(parcel.block, parcel.interior);
        holding.has_interior = parcel.interior != nullptr;
        --allowance;
        return true;
    }

    world::Assets assets_;
    StreamOptions options_;
    std::optional<LandblockId> center_;
    std::optional<LandblockId> last_indoor_block_;
    bool last_indoors_is_dungeon_ = false;
    CellId last_room_;
    std::shared_ptr<const dat::EnvCell> room_record_;
    std::array<Coverage, 4> layers_;
    std::vector<Instance> leaving_;
    std::deque<Parcel> parcels_;
    std::size_t unpacked_ = 0;  // Fixtures of the first parcel.
    std::size_t orders_ = 0;
    std::uint32_t last_ticket_ = 0;
    Loader loader_;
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
