#include "instance.hpp"

#include "text.hpp"

#include <acdream/base/detail/fail.hpp>

#include <boost/dll/library_info.hpp>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <exception>
#include <utility>

namespace acdream::plugin {
namespace {

/// The system's loader maps a file that is cut short and then crashes on it. An ELF file's table of
/// sections comes last, so reading that first shows that the rest is there.
bool is_whole_library(const std::filesystem::path& file) {
    try {
        return !boost::dll::library_info{file}.sections().empty();
    } catch (const std::exception&) {
        return false;
    }
}

}  // namespace

Instance::Instance(std::string id, const std::filesystem::path& folder, Logger logger, Extensions extensions)
    : caller_{std::move(id), folder, std::move(logger), std::move(extensions)} {}

Instance::~Instance() {
    if (enabled_ && plugin_.disable != nullptr) plugin_.disable(plugin_.instance);
    caller_.stop();
    if (plugin_.destroy != nullptr) plugin_.destroy(plugin_.instance);
}

Result<> Instance::load(const std::filesystem::path& library) {
    if (!is_whole_library(library))
        return fail("cannot be loaded: cut short, or not a library for this system");
    try {
        // Binding now makes a missing symbol an error here, and not a crash later.
        // Only the throwing form passes on the system's explanation.
        library_.load(library, boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
    } catch (const std::exception& error) {
        return fail("cannot be loaded: {}", error.what());
    }
    constexpr const char* entry_name = "acdream_plugin_entry";
    if (!library_.has(entry_name)) return fail("does not export {}", entry_name);

    const acdream_plugin* made = library_.get<decltype(acdream_plugin_entry)>(entry_name)(caller_.host());
    if (made == nullptr) return fail("{} returned no plugin", entry_name);
    const std::size_t size = made->struct_size;
    if (size < offsetof(acdream_plugin, initialize) || size % alignof(acdream_plugin) != 0)
        return fail("struct_size is {}; set it to sizeof(acdream_plugin)", size);
    std::memcpy(&plugin_, made, std::min(size, sizeof plugin_));
    return {};
}

Result<> Instance::initialize() const {
    if (plugin_.initialize != nullptr && !plugin_.initialize(plugin_.instance))
        return fail("initialize failed");
    return {};
}

Result<> Instance::enable() {
    enabled_ = plugin_.enable == nullptr || plugin_.enable(plugin_.instance);
    if (!enabled_) return fail("enable failed");
    return {};
}

}  // namespace acdream::plugin
