#pragma once

#include "realm.hpp"

namespace acdream::serve {

/// Gives a human its body, face and clothes. Returns false, and changes nothing, if a choice does not exist.
bool shape_human(Realm& realm, Thing& human, const dat::Sex& sex, const CharacterLook& look);
/// Works out a creature's appearance from what it wears.
void dress(Realm& realm, Thing& wearer);
/// Sends a player's appearance to all who see it.
void report_looks(Player& player);

}  // namespace acdream::serve
