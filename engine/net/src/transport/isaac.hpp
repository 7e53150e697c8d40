#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

namespace acdream::net::wire {

/// One direction's checksum keys: Bob Jenkins's ISAAC, seeded and read as AC does.
class Isaac {
public:
    explicit Isaac(std::uint32_t seed);
    [[nodiscard]] std::uint32_t next();

private:
    void refill();

    std::array<std::uint32_t, 256> memory_{};
    std::array<std::uint32_t, 256> block_{};
    std::uint32_t sum_, last_, counter_;
    std::size_t left_ = 0;
};

/// Verifies encrypted checksums: finds each packet's key in the ISAAC stream, despite loss and reordering.
class KeyWindow {
public:
    struct Found {
        std::uint64_t index = 0;
        bool used_before = false;
    };
    /// How far a tolerant receiver looks beyond the newest key used, and how many before it are remembered.
    static constexpr std::size_t max_distance = 4096;

    explicit KeyWindow(std::uint32_t seed) : stream_{seed} {}

    /// Marks the key as used, if it is remembered or at most `ahead` past the next one expected.
    [[nodiscard]] std::optional<Found> use(std::uint32_t key, std::size_t ahead = max_distance);
    /// Looks for a key among the `count` that follow the window, and moves the window there if it is found.
    [[nodiscard]] std::optional<Found> resynchronize(std::uint32_t key, std::size_t count);
    /// Keys that were passed over and have not come since.
    [[nodiscard]] std::size_t skipped() const { return skipped_; }

private:
    struct Slot {
        std::uint32_t key = 0;
        bool used = false;
    };

    Isaac stream_;
    std::deque<Slot> slots_;
    std::uint64_t forgotten_ = 0;
    std::size_t expected_ = 0;  ///< Into `slots_`.
    std::size_t skipped_ = 0;
};

}  // namespace acdream::net::wire
