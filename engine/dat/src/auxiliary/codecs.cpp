#include "auxiliary/input.hpp"
#include "auxiliary/iteration.hpp"
#include "auxiliary/language.hpp"
#include "auxiliary/layout.hpp"
#include "auxiliary/material.hpp"
#include "auxiliary/properties.hpp"
#include "auxiliary/weenies.hpp"
#include "format/codec.hpp"

namespace acdream::dat {

ACDREAM_DAT_CODEC(ActionMap);
ACDREAM_DAT_CODEC(BadDataTable);
ACDREAM_DAT_CODEC(DbProperties);
ACDREAM_DAT_CODEC(IterationList);
ACDREAM_DAT_CODEC(KeyMap);
ACDREAM_DAT_CODEC(LanguageInfo);
ACDREAM_DAT_CODEC(Layout);
ACDREAM_DAT_CODEC(MasterProperty);
ACDREAM_DAT_CODEC(MaterialInstance);
ACDREAM_DAT_CODEC(MaterialModifier);
ACDREAM_DAT_CODEC(ObjectHierarchy);
ACDREAM_DAT_CODEC(QualityFilter);
ACDREAM_DAT_CODEC(RenderMaterial);
ACDREAM_DAT_CODEC(RenderTexture);

template <class Record>
Result<Record> decode(ByteView bytes, const PropertyTypes& types) {
    return format::read_record<Record>(bytes, types);
}
template Result<DbProperties> decode(ByteView, const PropertyTypes&);
template Result<Layout> decode(ByteView, const PropertyTypes&);

}  // namespace acdream::dat
