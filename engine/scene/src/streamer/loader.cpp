#include "streamer/loader.hpp"

#include <acdream/world/cells.hpp>

#include <fmt/core.h>

namespace acdream::scene {

Loader::~Loader() {
    call_off();
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return running_ == 0; });
}

void Loader::fill(Parcel& parcel) const {
    switch (parcel.layer) {
    case Layer::landscape: parcel.landscape = load_landscape(assets_); break;
    case Layer::horizon: parcel.horizon = load_horizon(assets_); break;
    case Layer::terrain:
        if (const auto mesh = world::load_terrain(assets_, parcel.block))
            parcel.terrain = std::make_unique<world::TerrainMesh>(*mesh);
        break;
    case Layer::objects: parcel.fixtures = load_outdoors(assets_, parcel.block); break;
    case Layer::rooms:
        if (world::is_dungeon(assets_, parcel.block)) break;
        [[fallthrough]];
    case Layer::dungeon:
        parcel.interior = world::load_interior(assets_, parcel.block);
        parcel.fixtures = load_indoors(assets_, parcel.block);
        if (parcel.interior->cells.empty()) parcel.interior = nullptr;
        break;
    }
}

void Loader::order(std::vector<Parcel> parcels) {
    {
        const std::scoped_lock lock{mutex_};
        ++running_;
    }
    assets_.post([this, batch = std::make_shared<std::vector<Parcel>>(std::move(parcels)),
                  round = round_.load()] {
        for (Parcel& parcel : *batch) {
            const bool by_block = parcel.layer < Layer::landscape;
            parcel.loaded = round == round_ || !by_block;
            try {
                if (parcel.loaded) fill(parcel);
            } catch (const std::exception& error) {
                assets_.report({fmt::format(
                    "{}: {}", by_block ? "landblock " + to_string(parcel.block) : "the land", error.what())});
            }
        }
        const std::scoped_lock lock{mutex_};
        std::ranges::move(*batch, std::back_inserter(ready_));
        --running_;
        changed_.notify_all();
    });
}

void Loader::discard(std::vector<std::shared_ptr<const void>> spent) {
    if (!spent.empty()) assets_.post([spent = std::move(spent)]() mutable { spent.clear(); });
}

void Loader::collect(std::deque<Parcel>& parcels) {
    const std::scoped_lock lock{mutex_};
    std::ranges::move(ready_, std::back_inserter(parcels));
    ready_.clear();
}

void Loader::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return running_ == 0 || !ready_.empty(); });
}

}  // namespace acdream::scene
