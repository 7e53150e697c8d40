#pragma once

#include <acdream/base/result.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace acdream::plugin {

class Caller;

/// The extensions that a host offers its plugins: C tables of functions, by name.
/// A later version of an extension only adds members; any other change takes a new name.
/// Tables, contexts and callbacks must outlive the hosts that offer them.
class Extensions {
public:
    /// Adds an extension. Versions count from 1. Fails if the name is taken.
    [[nodiscard]] Result<> add(std::string_view name, std::uint32_t version, const void* table);
    /// Adds an extension whose functions reach `context` by `context_of<Context>(host)`.
    /// Several tables may share a context, but there is only one of each type.
    template <class Context>
    [[nodiscard]] Result<> add(std::string_view name, std::uint32_t version, const void* table,
                               Context& context) {
        return add_with(name, version, table, {&tag<Context>, &context});
    }
    /// Has `callback` called for each plugin that stops, after all that it registered has been dropped.
    void on_stop(std::function<void(Caller&)> callback) { stop_callbacks_.push_back(std::move(callback)); }

    /// Finds an extension's table. Null unless it is of `version` or later.
    [[nodiscard]] const void* find(std::string_view name, std::uint32_t version) const;
    /// Finds the context of this type. Null if no table was added with one.
    template <class Context>
    [[nodiscard]] Context* context() const {
        return static_cast<Context*>(find_context(&tag<Context>));
    }

private:
    friend Caller;

    template <class Context>
    static inline char tag = 0;  ///< Its address stands for the type.
    struct TaggedContext {
        const char* type = nullptr;
        void* object = nullptr;
    };
    struct Entry {
        std::uint32_t version = 0;
        const void* table = nullptr;
    };

    Result<> add_with(std::string_view name, std::uint32_t version, const void* table, TaggedContext context);
    [[nodiscard]] void* find_context(const char* type) const;

    std::map<std::string, Entry, std::less<>> entries_;
    std::vector<TaggedContext> contexts_;
    std::vector<std::function<void(Caller&)>> stop_callbacks_;
};

}  // namespace acdream::plugin
