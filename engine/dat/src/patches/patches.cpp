#include <acdream/dat/detail/patches.hpp>

#include "patches/stack.hpp"

#include <acdream/base/detail/fail.hpp>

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

}  // namespace acdream::dat::detail
