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
    case Layer::terrain:
        parcel.landscape = load_landscape(assets_);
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

void Loader::order(Layer layer, LandblockId block, std::uint32_t ticket) {
    {
        const std::scoped_lock lock{mutex_};
        ++running_;
    }
    assets_.post([this, layer, block, ticket, round = round_.load()] {
        Parcel parcel{.layer = layer, .block = block, .ticket = ticket, .loaded = round == round_};
        try {
            if (parcel.loaded) fill(parcel);
        } catch (const std::exception& error) {
            assets_.report({fmt::format("landblock {}: {}", to_string(block), error.what())});
        }
        const std::scoped_lock lock{mutex_};
        ready_.push_back(std::move(parcel));
        --running_;
        changed_.notify_all();
    });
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
