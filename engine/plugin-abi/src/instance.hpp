#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>
#include <acdream/plugin-abi/caller.hpp>
#include <acdream/plugin.h>

#include <boost/dll/shared_library.hpp>

#include <filesystem>
#include <string>

namespace acdream::plugin {

/// One plugin's library, and the instance that it made for one host. The plugin holds its address.
class Instance {
public:
    Instance(std::string id, const std::filesystem::path& folder, Logger logger, Extensions extensions);
    ~Instance();
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    // The steps of starting, in order. An error gives the cause alone; the caller names the file.
    [[nodiscard]] Result<> load(const std::filesystem::path& library);
    [[nodiscard]] Result<> initialize() const;
    [[nodiscard]] Result<> enable();

private:
    Caller caller_;
    acdream_plugin plugin_{};  ///< A copy at our size: members that the plugin's struct lacks are null.
    bool enabled_ = false;
    boost::dll::shared_library library_;  ///< Last, so that its static destructors can still log.
};

}  // namespace acdream::plugin
