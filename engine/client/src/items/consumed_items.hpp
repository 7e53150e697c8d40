#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// The items that a salvaging or a payment is about to use up, with their present stack sizes.
class ConsumedItems {
public:
    ConsumedItems(const State& state, std::span<const ObjectId> items);

    /// Why the server would skip one of the items. Empty if it would not.
    [[nodiscard]] const std::string& objection() const { return objection_; }
    /// The ids, each once: ACE would count an item that is named twice as two.
    [[nodiscard]] std::vector<net::ObjectId> ids() const;
    /// How many of the stacks have since gone or shrunk.
    [[nodiscard]] std::size_t spent(const State& state) const;

private:
    std::map<ObjectId, int> sizes_;
    std::string objection_;
};

}  // namespace acdream::client
