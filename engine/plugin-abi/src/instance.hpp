#pragma once

#include "library.hpp"

#include <acdream/plugin-abi/caller.hpp>
#include <acdream/plugin-abi/host.hpp>

#include <chrono>
#include <deque>
#include <filesystem>
#include <memory>
#include <string>

namespace acdream::plugin {

/// What a plugin's library made for one host. Destroying it disables and destroys that.
class Instance {
public:
    /// `folder` is absolute.
    Instance(std::shared_ptr<const Library> library, std::string id, const std::filesystem::path& folder,
             Logger logger, Extensions extensions);
    ~Instance();
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    /// Makes, initializes and enables it. An error gives the cause alone; the caller names the file.
    [[nodiscard]] Result<> start();

    [[nodiscard]] const std::shared_ptr<const Library>& library() const { return library_; }
    [[nodiscard]] const Caller& caller() const { return caller_; }
    /// Whether one of its call-backs may be running.
    [[nodiscard]] bool in_delivery() const;

    void measure_time(bool on);
    void end_frame();
    /// Fills in the errors and the time.
    void describe(Status& status) const;

private:
    [[nodiscard]] std::unexpected<Error> failed(std::string_view step) const;

    Caller caller_;
    acdream_plugin plugin_{};  ///< A copy at our size: members that the plugin's struct lacks are null.
    bool enabled_ = false;
    std::deque<std::chrono::steady_clock::duration> frames_;
    std::shared_ptr<const Library> library_;  ///< Last, so that its static destructors can still log.
};

}  // namespace acdream::plugin
