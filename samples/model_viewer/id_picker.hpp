#pragma once

#include <acdream/dat/container.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

/// A drop-down list of the records of some kinds, which typing part of an id narrows.
class IdPicker {
public:
    IdPicker(const char* label, std::span<const acdream::dat::Entry> entries,
             std::initializer_list<acdream::dat::RecordKind> kinds);

    /// Whether the user has just chosen.
    bool show();

    std::uint32_t chosen = 0;  ///< 0 is none.

private:
    void narrow();

    const char* label_;
    std::vector<std::uint32_t> ids_;
    std::vector<std::uint32_t> matches_;
    std::array<char, 32> typed_{};
};
