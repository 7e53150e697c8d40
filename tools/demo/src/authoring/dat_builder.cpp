#include "authoring/dat_builder.hpp"

namespace acdream::demo {

void DatBuilder::record_error(const Result<>& result) {
    if (status_ && !result) status_ = result;
}

Result<> DatBuilder::save(const std::filesystem::path& folder) {
    if (status_) record_error(portal_.save(folder / dat::file_name(dat::DatKind::portal)));
    if (status_) record_error(cell_.save(folder / dat::file_name(dat::DatKind::cell)));
    if (status_) record_error(language_.save(folder / dat::file_name(dat::DatKind::language)));
    return status_;
}

}  // namespace acdream::demo
