#pragma once

#include "kit/catalog.hpp"

namespace acdream::demo {

/// All that `rules.hpp` names, and the tables that a server and the panels read.
void add_rules(Catalog& catalog);

void add_icons(Catalog& catalog);
void add_char_gen(Catalog& catalog);
void add_magic(Catalog& catalog);
/// Titles, contracts and the names of materials.
void add_journal(Catalog& catalog);

}  // namespace acdream::demo
