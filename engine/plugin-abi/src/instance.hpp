#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>
#include <acdream/plugin-abi/extensions.hpp>
#include <acdream/plugin.h>

#include <boost/dll/shared_library.hpp>

#include <filesystem>
#include <string>

namespace acdream::plugin {

/// One plugin's library, and the instance that it made for one host. The plugin holds its address.
class Instance {
public:
    /// `folder` is absolute. `extensions` must outlive this.
    Instance(const std::filesystem::path& folder, Logger logger, const Extensions& extensions);
    ~Instance();
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    // The steps of starting, in order. An error gives the cause alone; the caller names the file.
    [[nodiscard]] Result<> load(const std::filesystem::path& library);
    [[nodiscard]] Result<> initialize() const;
    [[nodiscard]] Result<> enable();

private:
    static void log(const acdream_host* host, acdream_log_level level, const char* message) noexcept;
    static const void* get_extension(const acdream_host* host, const char* name,
                                     std::uint32_t version) noexcept;

    std::string folder_;
    Logger logger_;
    const Extensions& extensions_;
    acdream_host host_;
    acdream_plugin plugin_{};  ///< A copy at our size: members that the plugin's struct lacks are null.
    bool enabled_ = false;
    boost::dll::shared_library library_;  ///< Last, so that its static destructors can still log.
};

}  // namespace acdream::plugin
