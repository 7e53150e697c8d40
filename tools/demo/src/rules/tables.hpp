#pragma once

#include "authoring/dat_builder.hpp"

namespace acdream::demo {

/// Adds all that `rules.hpp` names, and the tables that a server and the panels read.
void add_rules(DatBuilder& dats);

void add_icons(DatBuilder& dats);
void add_char_gen(DatBuilder& dats);
void add_magic(DatBuilder& dats);
/// Titles, contracts and the names of materials.
void add_journal(DatBuilder& dats);

}  // namespace acdream::demo
