#pragma once

#include "files.hpp"
#include "instance.hpp"
#include "manifest.hpp"
#include "offers.hpp"

#include <acdream/plugin-abi/host.hpp>

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace acdream::plugin {

/// One plugin's folder, and how far it has come.
struct Slot {
    enum class Stage : std::uint8_t {
        waiting,
        starting,
        running,
        blocked,  ///< By other plugins: it is tried again whenever any changes.
        failed,   ///< By its own fault: it is tried again when its files change.
    };
    using Stamps = std::array<Stamp, 2>;  ///< Of the manifest and the library.

    std::filesystem::path manifest_file;
    Manifest manifest;
    bool holds_id = false;
    Stage stage = Stage::waiting;
    std::string error;
    std::uint32_t starts = 0;
    std::unique_ptr<Instance> instance;

    bool switched_off = false;
    bool stale = false;     ///< Its files are to be read.
    std::string entry_dll;  ///< The library to watch: of the last good manifest, adopted or not.
    Stamps tried;           ///< When they were last read.
    Stamps seen;            ///< At the last look.

    // Only during `Roster::settle`: what it starts with next.
    std::optional<Manifest> next_manifest;
    std::shared_ptr<const Library> next_library;
};

/// The plugins of a folder: which should run, and in what order they start and stop.
class Roster {
public:
    Roster(const std::filesystem::path& folder, Logger logger, Extensions extensions,
           std::filesystem::path copies_folder);
    ~Roster();
    Roster(const Roster&) = delete;
    Roster& operator=(const Roster&) = delete;

    /// Notes new folders, and files that have changed and then stayed the same since the last look.
    /// Returns whether there is anything to `settle`.
    [[nodiscard]] bool look_for_changes();
    /// Stops and starts plugins to match their files and switches. No call-back may be running.
    void settle();

    /// The plugin that holds this id, or null.
    [[nodiscard]] Slot* find(std::string_view id);
    [[nodiscard]] const std::map<std::filesystem::path, Slot>& slots() const { return slots_; }
    /// In the order of their starts.
    [[nodiscard]] const std::vector<Slot*>& running() const { return running_; }

private:
    void read_again(Slot& slot);
    Result<> prepare_successor(Slot& slot) const;
    [[nodiscard]] Result<std::shared_ptr<const Library>> load(const Slot& slot,
                                                              const Manifest& manifest) const;
    void stop_outgoing();
    void claim_id(Slot& slot);
    void start(Slot& slot);
    Result<> start_dependencies(const Slot& slot);
    [[nodiscard]] std::string cycle_from(const Slot& first) const;
    Result<> run(Slot& slot);
    void give_up(Slot& slot, Slot::Stage stage, const Error& error) const;

    std::filesystem::path folder_;
    std::filesystem::path copies_folder_;
    Logger logger_;
    Offers offers_;
    Extensions extensions_;
    std::map<std::filesystem::path, Slot> slots_;  ///< By folder.
    std::vector<const Slot*> starting_;            ///< Each waits for the next.
    std::vector<Slot*> running_;
};

}  // namespace acdream::plugin
