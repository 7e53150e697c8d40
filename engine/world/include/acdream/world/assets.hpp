#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/dat/dats.hpp>
#include <acdream/dat/region.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <typeindex>
#include <vector>

namespace acdream::dat::detail {
struct PatchRecord;
}

namespace acdream::world {

struct AssetOptions {
    Logger log;
    unsigned workers = 0;  ///< 0 leaves one core to the caller, and takes at most 8.
    /// Bytes of recently used data to keep although nothing refers to them any more.
    std::size_t cache_bytes = std::size_t{64} << 20;
};

/// The dats, their caches and the worker pool. Copies share them, and any thread may call anything.
/// A record that cannot be had gives null and one log line, however often it is asked for.
class Assets {
public:
    [[nodiscard]] static Result<Assets> open(const std::filesystem::path& folder, AssetOptions options = {});

    /// The same installation with a server's patches, which are kept in `folder`, looked in first; these
    /// Assets stay as they are. Callers share the result until the folder gains an iteration. An empty path
    /// gives the installation alone.
    [[nodiscard]] Result<Assets> patched(const std::filesystem::path& folder) const;
    /// Keeps records of the cell dat that a server sent, in Assets from `patched`. For the client library
    /// alone.
    [[nodiscard]] Result<> add_cells(std::vector<dat::detail::PatchRecord> records) const;
    /// The landblocks that should be loaded again because cells have been added. Start `seen` at 0.
    [[nodiscard]] std::vector<LandblockId> changed_blocks(std::size_t& seen) const;

    /// Copies are equal.
    bool operator==(const Assets&) const = default;

    [[nodiscard]] const dat::Dats& dats() const;
    [[nodiscard]] const dat::Region& region() const;
    [[nodiscard]] const Logger& log() const;

    /// Id 0 gives null silently.
    template <class Record>
    [[nodiscard]] std::shared_ptr<const Record> get(Id<Record> id) const {
        if (!id) return nullptr;
        return shared<Record>(id.value, [&] { return dats().load(id); });
    }
    /// Not cached: it decodes faster than it could be looked up. A block that the dats lack is not logged.
    [[nodiscard]] std::optional<dat::Landblock> landblock(LandblockId id) const;
    /// Null, silently, where nothing stands.
    [[nodiscard]] std::shared_ptr<const dat::LandblockInfo> landblock_info(LandblockId id) const;
    [[nodiscard]] std::shared_ptr<const dat::EnvCell> env_cell(CellId id) const;

    /// The one `Value` with this key, made if nobody holds it. `make` returns a Value or a Result of one,
    /// may use these Assets, and can run on two threads at once. If Value has `bytes()`, that is its weight
    /// in the cache. What is made from a landblock and its neighbours must have that block's id as its key.
    template <class Value, class Make>
    [[nodiscard]] std::shared_ptr<const Value> shared(std::uint64_t key, Make&& make) const {
        if (auto known = find(typeid(Value), key)) return std::static_pointer_cast<const Value>(*known);
        const std::size_t began = changes();
        Result<Value> made = std::forward<Make>(make)();
        if (!made) {
            report(made.error());
            return std::static_pointer_cast<const Value>(keep(typeid(Value), key, nullptr, 0, began));
        }
        std::size_t bytes = sizeof(Value) + usual_heap_bytes;
        if constexpr (requires { made->bytes(); }) bytes = sizeof(Value) + made->bytes();
        return std::static_pointer_cast<const Value>(
            keep(typeid(Value), key, std::make_shared<const Value>(std::move(*made)), bytes, began));
    }

    /// Logs a warning, unless the same one was logged before.
    void report(const Error& error) const;

    /// Runs `job` on a worker. It must not hold the last copy of these Assets.
    void post(std::function<void()> job) const;
    [[nodiscard]] unsigned workers() const;

private:
    friend class WeakAssets;
    struct State;
    using Anything = std::shared_ptr<const void>;
    static constexpr std::size_t usual_heap_bytes = 8192;

    explicit Assets(std::shared_ptr<State> state) : state_{std::move(state)} {}
    [[nodiscard]] std::optional<Anything> find(std::type_index type, std::uint64_t key) const;
    [[nodiscard]] Anything keep(std::type_index type, std::uint64_t key, Anything value, std::size_t bytes,
                                std::size_t changes_before) const;
    [[nodiscard]] std::size_t changes() const;

    std::shared_ptr<State> state_;
};

/// A reference to an Assets that does not keep it open, as std::weak_ptr is to std::shared_ptr.
class WeakAssets {
public:
    WeakAssets() = default;
    explicit WeakAssets(const Assets& assets) : state_{assets.state_} {}

    /// Whether it refers to no Assets, or every copy of them has been destroyed.
    [[nodiscard]] bool expired() const { return state_.expired(); }
    /// Returns the Assets, unless they have expired.
    [[nodiscard]] std::optional<Assets> lock() const {
        auto shared = state_.lock();
        return shared ? std::optional{Assets{std::move(shared)}} : std::nullopt;
    }

private:
    std::weak_ptr<Assets::State> state_;
};

}  // namespace acdream::world
