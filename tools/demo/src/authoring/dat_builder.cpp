#include "authoring/dat_builder.hpp"

#include "world_folder.hpp"

namespace acdream::demo {

void DatBuilder::record_error(const Result<>& result) {
    if (status_ && !result) status_ = result;
}

Result<> DatBuilder::save(const std::filesystem::path& folder, bool force) {
    return status_ ? write_world(folder, {&portal_, &cell_, &language_}, force) : status_;
}

}  // namespace acdream::demo
