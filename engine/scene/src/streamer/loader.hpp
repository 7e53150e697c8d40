#pragma once

#include <acdream/scene/contents.hpp>
#include <acdream/scene/horizon.hpp>
#include <acdream/scene/landscape.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace acdream::scene {

/// What is streamed apart. The first four come by landblock, most urgent first; the others are the whole
/// map's.
enum class Layer : std::uint8_t { dungeon, terrain, rooms, objects, landscape, horizon };

/// One layer of one landblock.
struct Parcel {
    Layer layer = Layer::terrain;
    LandblockId block;
    std::uint32_t ticket = 0;  ///< Tells this order from an earlier one for the same thing.
    bool loaded = false;       ///< False if it was called off.
    std::shared_ptr<const Landscape> landscape;
    std::shared_ptr<const Horizon> horizon;
    std::unique_ptr<world::TerrainMesh> terrain;
    std::shared_ptr<const world::Interior> interior;
    std::vector<Fixture> fixtures;
};

/// Fills parcels on the workers.
class Loader {
public:
    explicit Loader(world::Assets assets) : assets_{std::move(assets)} {}
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    ~Loader();

    /// One worker fills them all, and they come back together.
    void order(std::vector<Parcel> parcels);
    /// Orders for landblocks that have not been started come back unloaded.
    void call_off() { ++round_; }
    /// Moves what is ready to the end of `parcels`.
    void collect(std::deque<Parcel>& parcels);
    /// Until something is ready, or nothing is on order.
    void wait();
    /// Lets go of these on a worker, since the last owner of a model has much to free.
    void discard(std::vector<std::shared_ptr<const void>> spent);

private:
    void fill(Parcel& parcel) const;

    world::Assets assets_;
    std::atomic<std::uint32_t> round_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Parcel> ready_;
    std::size_t running_ = 0;
};

}  // namespace acdream::scene
