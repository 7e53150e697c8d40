#include "container/file.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/parallel.hpp>
#include <acdream/dat/detail/catalog.hpp>
#include <acdream/dat/detail/verify.hpp>

#include <algorithm>

namespace acdream::dat::detail {
namespace {

enum class Verdict : std::uint8_t { exact, other_padding, inexact, failed, unknown_type };

struct Finding {
    Verdict verdict = Verdict::exact;
    std::string fault;
};

/// DatReaderWriter leaves stray bytes where we write zeros, up to the next multiple of four.
bool differ_only_in_padding(ByteView ours, ByteView theirs) {
    if (ours.size() != theirs.size()) return false;
    bool may_be_padding = false;
    for (std::size_t at = ours.size(); at-- > 0;) {
        may_be_padding = (may_be_padding || at % 4 == 3) && at % 4 != 0 && ours[at] == 0;
        if (ours[at] != theirs[at] && !may_be_padding) return false;
    }
    return true;
}

Finding examine(const Container& dat, const PropertyTypes& properties, const Entry& entry, Bytes& scratch) {
    const auto bytes = dat.read(entry, scratch);
    if (!bytes) return {Verdict::failed, bytes.error().message};
    const RecordCodec* codec = record_codec(dat.kind(), entry.id);
    if (codec == nullptr) return {Verdict::unknown_type};

    const auto named = [&](std::string_view cause) {
        return fmt::format("{}: {} {}: {}", path_text(dat.path()), codec->kind.name, hex_id(entry.id), cause);
    };
    if (const auto own = codec->check_id(entry.id, *bytes); !own)
        return {Verdict::failed, named(own.error().message)};
    const auto again = codec->reencode(*bytes, properties);
    if (!again) return {Verdict::failed, named(again.error().message)};
    const auto [ours, theirs] = std::ranges::mismatch(*again, *bytes);
    if (ours == again->end() && theirs == bytes->end()) return {Verdict::exact};
    if (differ_only_in_padding(*again, *bytes)) return {Verdict::other_padding};
    return {Verdict::inexact, named(fmt::format("encodes differently from byte {} of {}",
                                                ours - again->begin(), bytes->size()))};
}

}  // namespace

Result<> Verification::add(const Container& dat) {
    const auto entries = dat.list();
    if (!entries) return fail(entries);
    const auto properties = PropertyTypes::of(dat);

    constexpr std::size_t batch = 256;
    std::vector<Verdict> verdicts(entries->size());
    const auto examine_batch = [&](std::size_t first, std::size_t end) {
        Bytes scratch;
        for (std::size_t at = first; at < end; ++at)
            verdicts[at] = examine(dat, properties, (*entries)[at], scratch).verdict;
    };
    acdream::detail::parallel_for(path_text(dat.path().filename()), entries->size(), batch, examine_batch);

    for (std::size_t at = 0; at < verdicts.size(); ++at) {
        const Verdict verdict = verdicts[at];
        if (verdict == Verdict::unknown_type) {
            ++unknown;
            continue;
        }
        // The iteration entry is no record, so it is listed only if it has a fault.
        if (verdict == Verdict::exact && (*entries)[at].id == iteration_file_id) continue;
        const RecordCodec* codec = record_codec(dat.kind(), (*entries)[at].id);
        Tally& tally = types[codec != nullptr ? codec->kind.name : "Unknown"];
        ++(verdict == Verdict::failed ? tally.failed : tally.decoded);
        if (verdict == Verdict::exact) {
            ++tally.exact;
        } else if (verdict == Verdict::other_padding) {
            ++padded;
        } else if (fault_count++ < max_faults_kept) {
            Bytes scratch;
            faults.push_back(examine(dat, properties, (*entries)[at], scratch).fault);
        }
    }
    return {};
}

}  // namespace acdream::dat::detail
