#include "commands.hpp"
#include "model/gather.hpp"
#include "model/writers.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/tool/files.hpp>

#include <algorithm>

namespace acdream::acdat {
namespace {

struct Export {
    std::filesystem::path folder;
    std::uint32_t id = 0;
    std::filesystem::path output;
    bool from_cell_dat = false;
};

Result<dat::Image> image_with_id(const dat::Dats& dats, std::uint32_t id) {
    if (dat::RenderSurface::kind.holds(id)) return dat::load_image(dats, Id<dat::RenderSurface>{id});
    if (dat::SurfaceTexture::kind.holds(id)) return dat::load_image(dats, Id<dat::SurfaceTexture>{id});
    if (dat::Surface::kind.holds(id)) return dat::load_image(dats, Id<dat::Surface>{id});
    return fail("a PNG is made from a SurfaceTexture (0x05), a RenderSurface (0x06) or a Surface (0x08)");
}

Result<> export_png(const dat::Dats& dats, const Export& job) {
    const auto image = image_with_id(dats, job.id);
    if (!image) return fail(image);
    return tool::write_png(job.output, *image);
}

Result<> export_wav(const dat::Dats& dats, const Export& job) {
    const auto wave = dats.load(Id<dat::Wave>{job.id});
    if (!wave) return fail(wave);
    return tool::write_file(job.output, dat::wav_file(*wave));
}

/// Ids of the portal dat and of the cell dat collide, and the portal's come first.
Result<Assembly> assemble(const dat::Dats& dats, const Export& job) {
    const dat::ModelId model{job.id};
    const bool could_be_model = !job.from_cell_dat && (dat::is_gfx_obj(model) || dat::is_setup(model));
    const bool in_cell_dat = dats.container(dat::DatKind::cell)->find(job.id).has_value();
    if (could_be_model && (!in_cell_dat || dats.container(dat::DatKind::portal)->find(job.id)))
        return gather_model(dats, model);

    const CellId cell{job.id};
    if (job.id <= 0xFFFF) return gather_landblock(job.folder, {cell.index()});
    if (!in_cell_dat)
        return fail(
            "a model is made from a GfxObj (0x01), a Setup (0x02), or a landblock or cell of the cell dat");
    return cell.index() >= dat::LandblockInfo::cell_index ? gather_landblock(job.folder, cell.block())
                                                          : gather_cell(dats, cell);
}

template <auto Write>
Result<> export_model(const dat::Dats& dats, const Export& job) {
    const auto assembly = assemble(dats, job);
    if (!assembly) return fail(assembly);
    return Write(*assembly, job.output);
}

struct Format {
    std::string_view extension;
    Result<> (*write)(const dat::Dats&, const Export&);
};

const Format* format_of(const std::filesystem::path& path) {
    static constexpr std::array<Format, 5> formats{{{".png", export_png},
                                                    {".wav", export_wav},
                                                    {".obj", export_model<write_obj>},
                                                    {".gltf", export_model<write_gltf>},
                                                    {".glb", export_model<write_glb>}}};
    const auto found = std::ranges::find(formats, extension_of(path), &Format::extension);
    return found != formats.end() ? &*found : nullptr;
}

Result<std::filesystem::path> parse_output(std::string_view text) {
    if (format_of(text) == nullptr) return fail("'{}' must end in .png, .wav, .obj, .gltf or .glb", text);
    return text;
}

}  // namespace

tool::Action export_command(tool::Arguments& arguments) {
    const auto& folder = arguments.dat_folder();
    const auto& id = arguments.required("ID", "A record, or a landblock such as 0xA9B4", parse_id);
    const auto& output =
        arguments.required("-o,--output", "A .png, .wav, .obj, .gltf or .glb file", parse_output);
    const bool& from_cell_dat = arguments.flag("--cell", "The id is a cell's, although a model has it too");
    return [&]() -> Result<> {
        const auto dats = dat::Dats::open(folder);
        if (!dats) return fail(dats);
        const auto done = format_of(output)->write(*dats, {folder, id, output, from_cell_dat});
        if (!done) return fail("cannot export {}: {}", hex_id(id), done.error().message);
        return {};
    };
}

}  // namespace acdream::acdat
