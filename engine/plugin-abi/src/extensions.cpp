#include <acdream/plugin-abi/extensions.hpp>

#include <acdream/base/detail/fail.hpp>

namespace acdream::plugin {

Result<> Extensions::add(std::string_view name, std::uint32_t version, const void* table) {
    if (name.empty() || version == 0 || table == nullptr)
        return fail("extension \"{}\": needs a name, a version of 1 or more, and a table", name);
    if (!entries_.emplace(name, Entry{version, table}).second)
        return fail("extension \"{}\": already registered", name);
    return {};
}

const void* Extensions::find(std::string_view name, std::uint32_t version) const {
    const auto found = entries_.find(name);
    return found != entries_.end() && found->second.version >= version ? found->second.table : nullptr;
}

}  // namespace acdream::plugin
