#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/world/assets.hpp>

#include "assets/shared_cache.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include <algorithm>
#include <cmath>
#include <thread>
#include <unordered_set>

namespace acdream::world {
namespace {

unsigned worker_count(unsigned wanted) {
    constexpr unsigned most_by_default = 8;
    return wanted > 0 ? wanted : std::clamp(std::thread::hardware_concurrency(), 2U, most_by_default + 1) - 1;
}

}  // namespace

struct Assets::State {
    State(dat::Dats files, dat::Region constants, AssetOptions options)
        : dats{std::move(files)}, region{std::move(constants)}, log{std::move(options.log)},
          workers{worker_count(options.workers)}, cache{options.cache_bytes} {}

    dat::Dats dats;
    dat::Region region;
    Logger log;
    unsigned workers;
    SharedCache cache;
    std::mutex mutex;
    std::unordered_set<std::string> reported;
    // Started by the first job, and last here so that it stops before the rest goes.
    std::optional<boost::asio::thread_pool> pool;
};

Result<Assets> Assets::open(const std::filesystem::path& folder, AssetOptions options) {
    auto dats = dat::Dats::open(folder);
    if (!dats) return fail(dats);
    auto region = dats->load(dat::region_id);
    if (!region)
        return fail("the portal dat in {} has no usable Region: {}", folder.string(), region.error().message);
    if (!std::ranges::all_of(region->height_table, [](float height) { return std::isfinite(height); }))
        return fail("the portal dat in {} has a Region whose heights are not all numbers", folder.string());
    return Assets{std::make_shared<State>(std::move(*dats), std::move(*region), std::move(options))};
}

const dat::Dats& Assets::dats() const {
    return state_->dats;
}

const dat::Region& Assets::region() const {
    return state_->region;
}

const Logger& Assets::log() const {
    return state_->log;
}

std::optional<dat::Landblock> Assets::landblock(LandblockId id) const {
    auto block = dats().landblock(id);
    if (block) {
        block->id = id;  // The split follows where a block is filed, whatever it says of itself.
        return *block;
    }
    if (!block.error().absent) report(block.error());
    return std::nullopt;
}

std::shared_ptr<const dat::LandblockInfo> Assets::landblock_info(LandblockId id) const {
    if (auto known = find(typeid(dat::LandblockInfo), id.value))
        return std::static_pointer_cast<const dat::LandblockInfo>(*known);
    auto info = dats().landblock_info(id);
    if (!info && info.error().absent) return nullptr;
    return shared<dat::LandblockInfo>(id.value, [&] { return std::move(info); });
}

std::shared_ptr<const dat::EnvCell> Assets::env_cell(CellId id) const {
    return shared<dat::EnvCell>(id.value, [&] { return dats().env_cell(id); });
}

void Assets::report(const Error& error) const {
    {
        const std::scoped_lock lock{state_->mutex};
        if (!state_->reported.insert(error.message).second) return;
    }
    log().warning(error.message);
}

void Assets::post(std::function<void()> job) const {
    const std::scoped_lock lock{state_->mutex};
    if (!state_->pool) state_->pool.emplace(state_->workers);
    boost::asio::post(*state_->pool, std::move(job));
}

unsigned Assets::workers() const {
    return state_->workers;
}

std::optional<Assets::Anything> Assets::find(std::type_index type, std::uint64_t key) const {
    return state_->cache.find({type, key});
}

Assets::Anything Assets::keep(std::type_index type, std::uint64_t key, Anything value,
                              std::size_t bytes) const {
    return state_->cache.keep({type, key}, std::move(value), bytes);
}

}  // namespace acdream::world
