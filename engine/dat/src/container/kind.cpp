#include <acdream/dat/container.hpp>

namespace acdream::dat {

std::string_view file_name(DatKind kind) {
    switch (kind) {
    case DatKind::portal: return "client_portal.dat";
    case DatKind::highres: return "client_highres.dat";
    case DatKind::language: return "client_local_English.dat";
    case DatKind::cell: return "client_cell_1.dat";
    }
    return {};
}

}  // namespace acdream::dat
