#include "commands.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat-json/record_type.hpp>
#include <acdream/tool/progress.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <thread>

namespace acdream::acdat {
namespace {

/// Beyond this many, faults are only counted.
constexpr std::size_t max_faults_shown = 50;

enum class Verdict : std::uint8_t { exact, other_padding, inexact, failed, unknown_type };

struct Finding {
    Verdict verdict = Verdict::exact;
    std::string fault;
};

/// DatReaderWriter leaves stray bytes where we write zeros, up to the next multiple of four.
bool differ_only_in_padding(dat::ByteView ours, dat::ByteView theirs) {
    if (ours.size() != theirs.size()) return false;
    bool may_be_padding = false;
    for (std::size_t at = ours.size(); at-- > 0;) {
        may_be_padding = (may_be_padding || at % 4 == 3) && at % 4 != 0 && ours[at] == 0;
        if (ours[at] != theirs[at] && !may_be_padding) return false;
    }
    return true;
}

Finding examine(const dat::Container& dat, const dat::Entry& entry, dat::Bytes& scratch) {
    const auto bytes = dat.read(entry, scratch);
    if (!bytes) return {Verdict::failed, bytes.error().message};
    const dat::RecordType* type = dat::record_type(dat.kind(), entry.id);
    if (type == nullptr) return {Verdict::unknown_type};

    const auto named = [&](std::string_view cause) {
        return fmt::format("{}: {} {}: {}", dat.path().string(), type->kind.name, hex_id(entry.id), cause);
    };
    const auto again = type->reencode(*bytes);
    if (!again) return {Verdict::failed, named(again.error().message)};
    const auto [ours, theirs] = std::ranges::mismatch(*again, *bytes);
    if (ours == again->end() && theirs == bytes->end()) return {Verdict::exact};
    if (differ_only_in_padding(*again, *bytes)) return {Verdict::other_padding};
    return {Verdict::inexact, named(fmt::format("encodes differently from byte {} of {}",
                                                ours - again->begin(), bytes->size()))};
}

/// One verdict for each entry, reached on every core.
std::vector<Verdict> examine_all(const dat::Container& dat, std::span<const dat::Entry> entries) {
    constexpr std::size_t batch = 256;
    tool::Progress progress{dat.path().filename().string(), entries.size()};
    std::vector<Verdict> verdicts(entries.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        dat::Bytes scratch;
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < entries.size();) {
            const std::size_t end = std::min(first + batch, entries.size());
            for (std::size_t at = first; at < end; ++at)
                verdicts[at] = examine(dat, entries[at], scratch).verdict;
            progress.advance(end - first);
        }
    };
    std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);
    for (auto& worker : workers) worker.get();
    return verdicts;
}

class Report {
public:
    Result<> add(const dat::Container& dat) {
        const auto entries = dat.list();
        if (!entries) return fail(entries);
        const std::vector<Verdict> verdicts = examine_all(dat, *entries);
        for (std::size_t at = 0; at < verdicts.size(); ++at) count(dat, (*entries)[at], verdicts[at]);
        return {};
    }

    void print_json() const {
        std::vector<std::string> rows;
        for (const auto& [name, tally] : tallies_) {
            rows.push_back(fmt::format(R"("{}":{{"decoded":{},"exact":{},"failed":{}}})", name, tally.decoded,
                                       tally.exact, tally.failed));
        }
        fmt::print("{{\n{}\n}}\n", fmt::join(rows, ",\n"));
    }

    void print_table() const {
        fmt::print("{:<20} {:>8} {:>8} {:>8}\n", "type", "decoded", "exact", "failed");
        for (const auto& [name, tally] : tallies_)
            fmt::print("{:<20} {:>8} {:>8} {:>8}\n", name, tally.decoded, tally.exact, tally.failed);
        fmt::print("entries of other types, read but not decoded: {}\n", unknown_);
        if (padded_ > 0) fmt::print("records that are exact but for their padding: {}\n", padded_);
    }

    [[nodiscard]] std::size_t faults() const { return faults_; }

private:
    struct Tally {
        std::size_t decoded = 0, exact = 0, failed = 0;
    };

    void count(const dat::Container& dat, const dat::Entry& entry, Verdict verdict) {
        if (verdict == Verdict::unknown_type) {
            ++unknown_;
            return;
        }
        Tally& tally = tallies_[type_name(dat.kind(), entry.id)];
        ++(verdict == Verdict::failed ? tally.failed : tally.decoded);
        if (verdict == Verdict::exact) {
            ++tally.exact;
        } else if (verdict == Verdict::other_padding) {
            ++padded_;
        } else if (faults_++ < max_faults_shown) {
            dat::Bytes scratch;
            fmt::print(stderr, "{}\n", examine(dat, entry, scratch).fault);
        }
    }

    std::map<std::string_view, Tally> tallies_;
    std::size_t unknown_ = 0;
    std::size_t padded_ = 0;
    std::size_t faults_ = 0;
};

}  // namespace

tool::Action verify_command(tool::Arguments& arguments) {
    const DatSelection selection{arguments};
    const bool& json = arguments.flag("--json", "Print JSON");
    return [selection, &json]() -> Result<> {
        const auto dats = selection.open();
        if (!dats) return fail(dats);
        Report report;
        for (const dat::Container& dat : *dats) {
            if (auto added = report.add(dat); !added) return added;
        }
        json ? report.print_json() : report.print_table();
        if (report.faults() > 0) return fail("records that are damaged or not exact: {}", report.faults());
        return {};
    };
}

}  // namespace acdream::acdat
