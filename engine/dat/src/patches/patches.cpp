#include <acdream/dat/detail/patches.hpp>

#include "patches/stack.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <array>
#include <mutex>
#include <shared_mutex>
#include <utility>

namespace acdream::dat::detail {

struct Patches::State {
    [[nodiscard]] Stack& operator[](DatKind kind) { return stacks[std::to_underlying(kind)]; }

    std::array<Stack, 4> stacks;
    std::shared_mutex mutex;
};

Patches::Patches() : state_{std::make_unique<State>()} {}
Patches::~Patches() = default;

Result<std::shared_ptr<Patches>> Patches::open(const std::filesystem::path& folder, const Dats& own,
                                               const Logger& log) {
    const Dats unpatched = laid_over(own, nullptr);
    auto patches = std::make_shared<Patches>();
    for (const auto& [kind, name] : {std::pair{DatKind::portal, "portal"},
                                     {DatKind::highres, "highres"},
                                     {DatKind::language, "language"},
                                     {DatKind::cell, "cell"}}) {
        // A patch completes the iteration that it was made for, and no other.
        const std::uint32_t base = unpatched.iteration(kind);
        Stack& stack = (*patches->state_)[kind] = {folder / fmt::format("{}-{}", name, base), kind, base};
        if (const auto loaded = stack.load(log); !loaded) return fail(loaded);
    }
    return patches;
}

std::uint32_t Patches::iteration(DatKind kind) const {
    const std::shared_lock lock{state_->mutex};
    return (*state_)[kind].whole();
}

std::optional<Patches::Place> Patches::find(DatKind kind, std::uint32_t id) const {
    const std::shared_lock lock{state_->mutex};
    const Stack& stack = (*state_)[kind];
    const Place* place = stack.latest(id, stack.whole());
    if (place == nullptr) return std::nullopt;
    return place->entry.size > 0 ? *place : Place{};
}

bool Patches::holds(DatKind kind, std::uint32_t id, std::uint32_t iteration) const {
    const std::shared_lock lock{state_->mutex};
    const Place* place = (*state_)[kind].latest(id, UINT32_MAX);
    return place != nullptr && place->entry.iteration >= iteration;
}

Result<> Patches::refresh(DatKind kind) {
    const std::scoped_lock lock{state_->mutex};
    return (*state_)[kind].refresh();
}

Result<> Patches::add(DatKind kind, std::vector<PatchRecord> records, std::uint32_t whole) {
    Stack& stack = (*state_)[kind];
    const auto file = stack.write(std::move(records), whole);
    if (!file) return fail(file);
    const std::scoped_lock lock{state_->mutex};
    // Another process may have joined it with others already.
    return stack.take(*file) ? Result<>{} : stack.refresh();
}

Dats Patches::laid_over(const Dats& own, std::shared_ptr<const Patches> patches) {
    Dats dats = own;
    dats.patches_ = std::move(patches);
    return dats;
}

std::vector<std::uint32_t> Patches::ids_in(const Dats& dats, DatKind kind) {
    std::vector<std::uint32_t> ids;
    if (const Container* own = dats.container(kind)) {
        for (const Entry& entry : own->list().value_or(std::vector<Entry>{})) ids.push_back(entry.id);
    }
    if (!dats.patches_) return ids;

    State& state = *dats.patches_->state_;
    const std::shared_lock lock{state.mutex};
    const Stack& stack = state[kind];
    for (const std::uint32_t id : stack.ids()) {
        if (stack.latest(id, stack.whole()) != nullptr) ids.push_back(id);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    std::erase_if(ids, [&](std::uint32_t id) {
        const Place* place = stack.latest(id, stack.whole());
        return place != nullptr && place->entry.size == 0;
    });
    return ids;
}

Result<Bytes> Patches::read(const Dats& dats, DatKind kind, std::uint32_t id) {
    const auto found = dats.find(kind, id);
    if (!found) return fail(found);
    return found->holder->read(id);
}

}  // namespace acdream::dat::detail
