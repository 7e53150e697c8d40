#pragma once

#include <acdream/base/result.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace acdream::plugin {

/// The abilities that a host offers its plugins: C structs of functions, by name.
/// A later version of an extension only adds members; any other change takes a new name.
class Extensions {
public:
    /// `table` must outlive the hosts that offer it. Versions count from 1. Fails if the name is taken.
    [[nodiscard]] Result<> add(std::string_view name, std::uint32_t version, const void* table);
    /// The table, if it is of `version` or later; else null.
    [[nodiscard]] const void* find(std::string_view name, std::uint32_t version) const;

private:
    struct Entry {
        std::uint32_t version = 0;
        const void* table = nullptr;
    };
    std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace acdream::plugin
