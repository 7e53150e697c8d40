#include <acdream/plugin-abi/extensions.hpp>

#include <acdream/base/detail/fail.hpp>

#include <algorithm>

namespace acdream::plugin {

Result<> Extensions::add(std::string_view name, std::uint32_t version, const void* table) {
    if (name.empty() || version == 0 || table == nullptr)
        return fail("extension \"{}\": needs a name, a version of 1 or more, and a table", name);
    if (!entries_.emplace(name, Entry{version, table}).second)
        return fail("extension \"{}\": already registered", name);
    return {};
}

Result<> Extensions::add_with(std::string_view name, std::uint32_t version, const void* table,
                              TaggedContext context) {
    const void* known = find_context(context.type);
    if (known != nullptr && known != context.object)
        return fail("extension \"{}\": there is already another context of its type", name);
    auto added = add(name, version, table);
    if (added && known == nullptr) contexts_.push_back(context);
    return added;
}

void* Extensions::find_context(const char* type) const {
    const auto found = std::ranges::find(contexts_, type, &TaggedContext::type);
    return found == contexts_.end() ? nullptr : found->object;
}

const void* Extensions::find(std::string_view name, std::uint32_t version) const {
    const auto found = entries_.find(name);
    return found != entries_.end() && found->second.version >= version ? found->second.table : nullptr;
}

}  // namespace acdream::plugin
