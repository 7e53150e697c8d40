#include "format/codec.hpp"
#include "tables/char_gen.hpp"
#include "tables/magic.hpp"
#include "tables/rules.hpp"
#include "tables/strings.hpp"

namespace acdream::dat {

ACDREAM_DAT_CODEC(CharGen);
ACDREAM_DAT_CODEC(ChatPoseTable);
ACDREAM_DAT_CODEC(CombatTable);
ACDREAM_DAT_CODEC(ContractTable);
ACDREAM_DAT_CODEC(DualEnumIdMap);
ACDREAM_DAT_CODEC(EnumIdMap);
ACDREAM_DAT_CODEC(EnumMapper);
ACDREAM_DAT_CODEC(ExperienceTable);
ACDREAM_DAT_CODEC(Font);
ACDREAM_DAT_CODEC(LanguageString);
ACDREAM_DAT_CODEC(NameFilterTable);
ACDREAM_DAT_CODEC(SkillTable);
ACDREAM_DAT_CODEC(SpellComponentTable);
ACDREAM_DAT_CODEC(SpellTable);
ACDREAM_DAT_CODEC(StringTable);
ACDREAM_DAT_CODEC(TabooTable);
ACDREAM_DAT_CODEC(VitalTable);

}  // namespace acdream::dat
