#include <acdream/demo/generate.hpp>

#include "authoring/dat_builder.hpp"
#include "extension.hpp"
#include "gear/gear.hpp"
#include "rules/tables.hpp"
#include "scenery/flora.hpp"
#include "terrain/landblocks.hpp"
#include "terrain/region.hpp"
#include "town/settlements.hpp"
#include "world_folder.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/detail/utf8_path.hpp>

#include <system_error>

namespace acdream::demo {

Result<> generate(const std::filesystem::path& folder, const Options& options) {
    return generate(folder, options, [](DatBuilder&, LandblockInfos&) {});
}

Result<> generate(const std::filesystem::path& folder, const Options& options, const Extension& extend) {
    if (options.size < 1 || options.size > map_blocks)
        return fail("the size is {}, but must be from 1 to {}", options.size, map_blocks);
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        return fail("{}: cannot be made a folder: {}", acdream::detail::path_to_utf8(folder),
                    error.message());
    if (auto safe = check_replaceable(folder, options.force); !safe) return safe;

    DatBuilder dats;
    const Flora flora = add_flora(dats);
    add_region(dats, flora);
    LandblockInfos infos = add_settlements(dats, flora);
    extend(dats, infos);
    add_landblocks(dats, options, infos);
    add_rules(dats);
    add_gear(dats);
    return dats.save(folder, options.force);
}

}  // namespace acdream::demo
