// All of the library's code that differs by operating system is in this file.

#include "mapped_file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/detail/bus_error.hpp>

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include <cstdint>
#include <optional>
#include <utility>

#ifndef _WIN32
#include <sys/mman.h>
#include <sys/stat.h>

#include <csignal>
#endif

namespace acdream::dat {
namespace {

namespace ipc = boost::interprocess;

/// What a write to a file changes, and which file it is.
struct FileStamp {
    std::pair<std::uint64_t, std::uint64_t> identity;
    std::uint64_t size = 0;
    std::int64_t write_time = 0;

    bool operator==(const FileStamp&) const = default;
};

#ifdef _WIN32

// Windows neither truncates nor replaces a file that is mapped.

std::optional<FileStamp> stamp_of(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::directory_entry file{path, error};
    const FileStamp stamp{{}, file.file_size(error), file.last_write_time(error).time_since_epoch().count()};
    return error ? std::nullopt : std::optional{stamp};
}

struct BusErrorGuard {
    BusErrorGuard(const ipc::mapped_region&, const ipc::mapped_region&) {}
    static bool recover(const void*) { return false; }
};

#else

std::optional<FileStamp> stamp_of(const std::filesystem::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return std::nullopt;
#ifdef __APPLE__
    const timespec time = status.st_mtimespec;
#else
    const timespec time = status.st_mtim;
#endif
    const auto nanoseconds = static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
    return FileStamp{{status.st_dev, status.st_ino},
                     static_cast<std::uint64_t>(status.st_size),
                     static_cast<std::int64_t>(nanoseconds)};
}

/// While one exists, reading its mappings beyond the file's end gives zeros in place of a fatal SIGBUS.
/// Signal handlers belong to the process, so the list of guards is global.
class BusErrorGuard {
public:
    BusErrorGuard(const ipc::mapped_region& data, const ipc::mapped_region& canary)
        : data_{data}, canary_{canary} {
        const Lock lock;
        next_ = std::exchange(first, this);
        if (std::exchange(installed, true)) return;
        struct sigaction action{};
        action.sa_sigaction = on_signal;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        sigaction(SIGBUS, &action, &previous);
    }
    BusErrorGuard(const BusErrorGuard&) = delete;
    BusErrorGuard& operator=(const BusErrorGuard&) = delete;
    /// The last one uninstalls the handler, unless another has been installed over it.
    ~BusErrorGuard() {
        const Lock lock;
        BusErrorGuard** link = &first;
        while (*link != this) link = &(*link)->next_;
        *link = next_;
        struct sigaction current{};
        if (first != nullptr || sigaction(SIGBUS, nullptr, &current) != 0) return;
        if (current.sa_sigaction == on_signal) sigaction(SIGBUS, &previous, nullptr);
        installed = current.sa_sigaction != on_signal && current.sa_handler != SIG_DFL;
    }

    static bool recover(const void* address) {
        const Lock lock;
        for (const BusErrorGuard* guard = first; guard != nullptr; guard = guard->next_) {
            // The canary goes first, so that no thread reads zeros and then finds it intact.
            if (holds(guard->data_, address) || holds(guard->canary_, address))
                return zero(guard->canary_, PROT_READ | PROT_WRITE) && zero(guard->data_, PROT_READ);
        }
        return false;
    }

private:
    /// A spin lock. The handler may take it, because no mapping is touched while it is held.
    struct Lock {
        Lock() {
            while (locked.test_and_set(std::memory_order_acquire)) {
            }
        }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() { locked.clear(std::memory_order_release); }
    };

    static bool holds(const ipc::mapped_region& region, const void* address) {
        const auto start = reinterpret_cast<std::uintptr_t>(region.get_address());
        return reinterpret_cast<std::uintptr_t>(address) - start < region.get_size();
    }

    static bool zero(const ipc::mapped_region& region, int access) {
        const std::size_t into_page =
            reinterpret_cast<std::uintptr_t>(region.get_address()) % ipc::mapped_region::get_page_size();
        return mmap(static_cast<char*>(region.get_address()) - into_page, region.get_size() + into_page,
                    access, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    }

    static void on_signal(int number, siginfo_t* info, void* context) {
        if (info->si_code > 0 && recover(info->si_addr)) return;
        if (previous.sa_handler == SIG_DFL || previous.sa_handler == SIG_IGN) {
            std::signal(number, SIG_DFL);
            std::raise(number);
        } else if ((previous.sa_flags & SA_SIGINFO) != 0) {
            previous.sa_sigaction(number, info, context);
        } else {
            previous.sa_handler(number);
        }
    }

    static inline std::atomic_flag locked;
    static inline BusErrorGuard* first = nullptr;
    static inline bool installed = false;
    static inline struct sigaction previous{};

    const ipc::mapped_region& data_;
    const ipc::mapped_region& canary_;
    BusErrorGuard* next_ = nullptr;
};

#endif

}  // namespace

bool detail::handle_bus_error(const void* address) noexcept {
    return BusErrorGuard::recover(address);
}

/// Holds no file handle, since a folder of patches can have more files than a process may open.
struct MappedFile::Impl {
    Impl(std::filesystem::path absolute, const FileStamp& at_open, const ipc::file_mapping& file)
        : path{std::move(absolute)}, stamp{at_open}, data{file, ipc::read_only},
          canary{file, ipc::copy_on_write, static_cast<ipc::offset_t>((data.get_size() / 8 - 1) * 8), 8} {}

    std::filesystem::path path;
    FileStamp stamp;
    ipc::mapped_region data;
    ipc::mapped_region canary;
    BusErrorGuard guard{data, canary};
};

Result<MappedFile> MappedFile::open(const std::filesystem::path& path) {
    constexpr int max_tries = 100;
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::canonical(path, error);
    for (int tries = 0; !error && tries < max_tries; ++tries) {
        const FileStamp stamp = stamp_of(absolute).value_or(FileStamp{});
        MappedFile file;
        try {
            file.impl_ =
                std::make_shared<Impl>(absolute, stamp, ipc::file_mapping{absolute.c_str(), ipc::read_only});
        } catch (const ipc::interprocess_exception& failure) {
            return fail("{}", failure.what());
        }
        file.bytes_ = {static_cast<const std::uint8_t*>(file.impl_->data.get_address()),
                       file.impl_->data.get_size()};
        file.canary_ = static_cast<std::uint64_t*>(file.impl_->canary.get_address());
        std::atomic_ref{*file.canary_}.store(canary_value);
        if (stamp_of(absolute) == stamp) return file;
    }
    return fail("{}", error ? error.message() : "another program is writing to it");
}

bool MappedFile::changed() const {
    if (known_changed()) return true;
    const auto now = stamp_of(impl_->path);
    if (!now || now->identity != impl_->stamp.identity || *now == impl_->stamp) return false;
    std::atomic_ref{*canary_}.store(0);
    return true;
}

}  // namespace acdream::dat
