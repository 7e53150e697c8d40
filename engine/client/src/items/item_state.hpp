#pragma once

#include <acdream/client/object.hpp>

#include <optional>

namespace acdream::client {

/// The client's side of using and appraising items.
struct ItemState {
    /// Answers that are still due for actions that a later one replaced during the walk to their target.
    int replaced_uses = 0, replaced_moves = 0;
    ObjectId locked_container{};  ///< The use in progress is of this locked container.
    std::optional<Position>
        reading_spot;  ///< Where the player opened a book that is not in the world itself.

    ObjectId watched{};  ///< Its appraisal is kept current.
    bool watched_changed = false;
    std::optional<double>
        appraised_at;  ///< When `watched` was last appraised. Empty while a refresh is due back.
};

}  // namespace acdream::client
