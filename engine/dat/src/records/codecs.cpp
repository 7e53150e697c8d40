#include "format/codec.hpp"
#include "records/animation.hpp"
#include "records/appearance.hpp"
#include "records/cell.hpp"
#include "records/effect.hpp"
#include "records/landblock.hpp"
#include "records/model.hpp"
#include "records/region.hpp"
#include "records/sound.hpp"
#include "records/texture.hpp"

namespace acdream::dat {

ACDREAM_DAT_CODEC(Animation);
ACDREAM_DAT_CODEC(ClothingTable);
ACDREAM_DAT_CODEC(DegradeTable);
ACDREAM_DAT_CODEC(EnvCell);
ACDREAM_DAT_CODEC(Environment);
ACDREAM_DAT_CODEC(GfxObj);
ACDREAM_DAT_CODEC(Landblock);
ACDREAM_DAT_CODEC(LandblockInfo);
ACDREAM_DAT_CODEC(MotionTable);
ACDREAM_DAT_CODEC(Palette);
ACDREAM_DAT_CODEC(PaletteSet);
ACDREAM_DAT_CODEC(ParticleEmitter);
ACDREAM_DAT_CODEC(PhysicsScript);
ACDREAM_DAT_CODEC(PhysicsScriptTable);
ACDREAM_DAT_CODEC(Region);
ACDREAM_DAT_CODEC(RenderSurface);
ACDREAM_DAT_CODEC(SceneryList);
ACDREAM_DAT_CODEC(Setup);
ACDREAM_DAT_CODEC(SoundTable);
ACDREAM_DAT_CODEC(Surface);
ACDREAM_DAT_CODEC(SurfaceTexture);
ACDREAM_DAT_CODEC(Wave);

}  // namespace acdream::dat
