#pragma once

#include <acdream/dat/container.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::dat::detail {

/// The result of decoding every record of some dats, encoding it again, and comparing the bytes.
struct Verification {
    /// The maximum number of faults that are listed. The rest are only counted.
    static constexpr std::size_t max_faults_kept = 50;

    /// The counts for one record type.
    struct Tally {
        std::size_t decoded = 0, exact = 0, failed = 0;
    };

    std::map<std::string_view, Tally> types;
    std::size_t unknown = 0;          ///< Entries of no known type, which are read but not decoded.
    std::size_t padded = 0;           ///< Records that are exact but for their padding. They are no fault.
    std::size_t fault_count = 0;      ///< Records that are damaged or not exact.
    std::vector<std::string> faults;  ///< The first of them. Each names the file, the record and the cause.

    /// Verifies one more dat, on every core and with a progress bar. Fails if its directory is damaged.
    [[nodiscard]] Result<> add(const Container& dat);
};

}  // namespace acdream::dat::detail
