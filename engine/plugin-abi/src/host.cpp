#include <acdream/plugin-abi/host.hpp>

#include "files.hpp"
#include "instance.hpp"
#include "manifest.hpp"
#include "text.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <utility>

namespace acdream::plugin {
namespace {

/// Also bounds the depth of the walk through dependencies.
constexpr std::size_t max_plugins = 1024;

struct Plugin {
    enum class Stage : std::uint8_t { waiting, starting, running, failed };

    std::filesystem::path manifest_file;
    Manifest manifest;
    Stage stage = Stage::waiting;
    std::string error;
};

std::unexpected<Error> fail_in(const std::filesystem::path& file, const Error& cause) {
    return fail("{}: {}", utf8(file), cause.message);
}

}  // namespace

class Host::State {
public:
    State(Logger logger, Extensions extensions)
        : logger_{std::move(logger)}, extensions_{std::move(extensions)} {}
    ~State() {
        while (!running_.empty()) running_.pop_back();
    }

    void start_all(const std::filesystem::path& folder) {
        auto files = find_manifests(folder, logger_);
        if (files.size() > max_plugins) {
            logger_.error(fmt::format("{}: only the first {} plugins are loaded", utf8(folder), max_plugins));
            files.resize(max_plugins);
        }
        for (const auto& file : files) {
            Plugin& plugin = plugins_.emplace_back(file);
            if (const auto read = admit(plugin); !read) give_up(plugin, fail_in(file, read.error()).error());
        }
        for (Plugin& plugin : plugins_) start(plugin);
    }

    [[nodiscard]] const std::vector<Plugin>& plugins() const { return plugins_; }

private:
    /// The first plugin with this id, or null.
    Plugin* find(std::string_view id) {
        const auto found = std::ranges::find_if(
            plugins_, [&](const Plugin& plugin) { return same_name(plugin.manifest.id, id); });
        return found == plugins_.end() ? nullptr : &*found;
    }

    Result<> admit(Plugin& plugin) {
        auto manifest = read_manifest(plugin.manifest_file);
        if (!manifest) return fail(manifest);
        plugin.manifest = std::move(*manifest);
        if (const Plugin* first = find(plugin.manifest.id); first != &plugin)
            return fail("the id is already taken by {}", utf8(first->manifest_file.parent_path()));
        if (plugin.manifest.api_version > ACDREAM_PLUGIN_API_VERSION)
            return fail("needs apiVersion {}, but this host has {}", plugin.manifest.api_version,
                        ACDREAM_PLUGIN_API_VERSION);
        return {};
    }

    void start(Plugin& plugin) {
        if (plugin.stage != Plugin::Stage::waiting) return;
        plugin.stage = Plugin::Stage::starting;
        starting_.push_back(&plugin);
        const auto ready = start_dependencies(plugin);
        starting_.pop_back();
        const Result<> started = ready ? run(plugin) : fail_in(plugin.manifest_file, ready.error());
        plugin.stage = Plugin::Stage::running;
        if (!started) give_up(plugin, started.error());
    }

    Result<> start_dependencies(const Plugin& plugin) {
        for (const auto& id : plugin.manifest.dependencies) {
            Plugin* needed = find(id);
            if (needed == nullptr) return fail("needs {}, which is missing", id);
            if (needed->stage == Plugin::Stage::starting)
                return fail("dependency cycle: {}", cycle_from(*needed));
            start(*needed);
            if (needed->stage != Plugin::Stage::running) return fail("needs {}, which did not start", id);
        }
        return {};
    }

    [[nodiscard]] std::string cycle_from(const Plugin& first) const {
        std::string cycle;
        for (auto link = std::ranges::find(starting_, &first); link != starting_.end(); ++link)
            cycle += (*link)->manifest.id + " -> ";
        return cycle + first.manifest.id;
    }

    Result<> run(const Plugin& plugin) {
        const auto folder = plugin.manifest_file.parent_path();
        const auto library = find_library(folder, plugin.manifest.entry_dll);
        if (!library) return fail_in(plugin.manifest_file, library.error());

        auto instance = std::make_unique<Instance>(plugin.manifest.id, folder, logger_, extensions_);
        auto step = instance->load(*library);
        if (step) step = instance->initialize();
        if (step) step = instance->enable();
        if (!step) return fail_in(*library, step.error());
        running_.push_back(std::move(instance));
        logger_.info(fmt::format("loaded plugin {} ({})", plugin.manifest.id, plugin.manifest.display_name));
        return {};
    }

    void give_up(Plugin& plugin, const Error& error) const {
        plugin.stage = Plugin::Stage::failed;
        plugin.error = error.message;
        const std::string& id = plugin.manifest.id;
        const auto name = id.empty() ? utf8(plugin.manifest_file.parent_path().filename()) : id;
        logger_.error(fmt::format("plugin {} not loaded: {}", name, error.message));
    }

    Logger logger_;
    Extensions extensions_;
    std::vector<Plugin> plugins_;
    std::vector<const Plugin*> starting_;             ///< Each waits for the next.
    std::vector<std::unique_ptr<Instance>> running_;  ///< In the order of their starts.
};

Host::Host(const std::filesystem::path& folder, const Logger& logger, Extensions extensions,
           const HostOptions&)
    : state_{std::make_unique<State>(logger, std::move(extensions))} {
    state_->start_all(folder);
}

Host::~Host() = default;
Host::Host(Host&& other) noexcept = default;
Host& Host::operator=(Host&& other) noexcept = default;

void Host::update(std::chrono::steady_clock::time_point) {}
void Host::set_character(std::string_view, std::string_view) {}
void Host::measure_time(bool) {}
void Host::enable(std::string_view) {}
void Host::disable(std::string_view) {}
void Host::reload(std::string_view) {}

std::vector<Status> Host::plugins() const {
    std::vector<Status> statuses;
    for (const Plugin& plugin : state_->plugins()) {
        statuses.push_back({.folder = plugin.manifest_file.parent_path(),
                            .id = plugin.manifest.id,
                            .display_name = plugin.manifest.display_name,
                            .version = plugin.manifest.version,
                            .error = plugin.error,
                            .state = plugin.error.empty() ? PluginState::running : PluginState::failed});
    }
    return statuses;
}

}  // namespace acdream::plugin
