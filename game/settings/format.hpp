#pragma once

#include "folding.hpp"
#include "settings.hpp"

#include <boost/json/value.hpp>

// Between Settings and version 1 of the file's JSON.

namespace acdream::settings {

namespace json = boost::json;

inline constexpr int format_version = 1;

/// A function that gives the same text for all spellings of one name.
using Normalizer = std::string (*)(std::string_view);

/// The member with this name in any spelling, the last if there are several. Null if there is none.
[[nodiscard]] const json::key_value_pair* member(const json::object& object, std::string_view name,
                                                 Normalizer plain = folded);

/// A number, in quotes or not. NaN for anything else.
[[nodiscard]] double number_in(const json::value& value);

/// Reads the settings from a document, and adds to `problems` each value that cannot be used.
[[nodiscard]] Settings decode(const json::object& document, std::vector<std::string>& problems);
/// Changes in `document` what differs between `before` and `after`, and nothing else: a list keeps what
/// others have added to it, and stays without what they have removed.
void apply_changes(json::object& document, Settings before, Settings after);
/// Formats a document with indentation, for people to edit.
[[nodiscard]] std::string to_text(const json::object& document);

}  // namespace acdream::settings
