#include "kit/catalog.hpp"

namespace acdream::demo {

void Catalog::note(const Result<>& result) {
    if (status_ && !result) status_ = result;
}

Result<> Catalog::save(const std::filesystem::path& folder) {
    if (status_) note(portal_.save(folder / dat::file_name(dat::DatKind::portal)));
    if (status_) note(cell_.save(folder / dat::file_name(dat::DatKind::cell)));
    if (status_) note(language_.save(folder / dat::file_name(dat::DatKind::language)));
    return status_;
}

}  // namespace acdream::demo
