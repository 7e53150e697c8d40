#include "commands.hpp"
#include "model/scene_builder.hpp"
#include "model/writers.hpp"
#include "selection.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/tool/progress.hpp>

#include <algorithm>
#include <array>

namespace acdream::acdat {
namespace {

struct Export {
    std::filesystem::path folder;
    std::uint32_t id = 0;
    std::filesystem::path output;
    bool from_cell_dat = false;
};

struct Exported {
    OutputFiles files;
    bool damaged = false;  ///< A damaged record was left out.
};

Result<dat::Image> image_with_id(const dat::Dats& dats, std::uint32_t id) {
    if (dat::RenderSurface::kind.holds(id)) return dat::load_image(dats, Id<dat::RenderSurface>{id});
    if (dat::SurfaceTexture::kind.holds(id)) return dat::load_image(dats, Id<dat::SurfaceTexture>{id});
    if (dat::Surface::kind.holds(id)) return dat::load_image(dats, Id<dat::Surface>{id});
    return fail("a PNG is made from a SurfaceTexture (0x05), a RenderSurface (0x06) or a Surface (0x08)");
}

Result<Exported> export_png(const dat::Dats& dats, const Export& job) {
    const auto image = image_with_id(dats, job.id);
    if (!image) return fail(image);
    auto png = dat::png_file(*image);
    if (!png) return fail(png);
    return Exported{.files = {{job.output, std::move(*png)}}};
}

Result<Exported> export_wav(const dat::Dats& dats, const Export& job) {
    const auto wave = dats.load(Id<dat::Wave>{job.id});
    if (!wave) return fail(wave);
    return Exported{.files = {{job.output, dat::wav_file(*wave)}}};
}

/// Builds the scene that an id names. Portal and cell ids collide, and the portal's come first.
Result<ExportScene> build_scene(const dat::Dats& dats, const Export& job) {
    const dat::ModelId model{job.id};
    const bool could_be_model = !job.from_cell_dat && (dat::is_gfx_obj(model) || dat::is_setup(model));
    const bool in_cell_dat = dats.container(dat::DatKind::cell)->find(job.id).has_value();
    if (could_be_model && (!in_cell_dat || dats.container(dat::DatKind::portal)->find(job.id)))
        return model_scene(dats, model);

    const CellId cell{job.id};
    if (job.id <= 0xFFFF) return landblock_scene(job.folder, {cell.index()});
    if (!in_cell_dat)
        return fail(
            "a model is made from a GfxObj (0x01), a Setup (0x02), or a landblock or cell of the cell dat");
    return cell.index() >= dat::LandblockInfo::cell_index ? landblock_scene(job.folder, cell.block())
                                                          : cell_scene(dats, cell);
}

template <auto MakeFiles>
Result<Exported> export_model(const dat::Dats& dats, const Export& job) {
    const auto exported = build_scene(dats, job);
    if (!exported) return fail(exported);
    Result<OutputFiles> files = MakeFiles(*exported, job.output);
    if (!files) return fail(files);
    return Exported{std::move(*files), exported->damaged};
}

struct Format {
    std::string_view extension;
    Result<Exported> (*make_files)(const dat::Dats&, const Export&);
};

const Format* format_of(const std::filesystem::path& path) {
    static constexpr std::array<Format, 5> formats{{{".png", export_png},
                                                    {".wav", export_wav},
                                                    {".obj", export_model<obj_files>},
                                                    {".gltf", export_model<gltf_files>},
                                                    {".glb", export_model<glb_files>}}};
    const auto found = std::ranges::find(formats, extension_of(path), &Format::extension);
    return found != formats.end() ? &*found : nullptr;
}

/// Gives text, since a path would count as one of the command's inputs.
Result<std::string> parse_output(std::string_view text) {
    if (format_of(detail::path_from_utf8(text)) == nullptr)
        return fail("'{}' must end in .png, .wav, .obj, .gltf or .glb", text);
    return std::string{text};
}

}  // namespace

tool::Action export_command(tool::Arguments& arguments) {
    const auto& folder = arguments.dat_folder();
    const auto& id = arguments.required("ID", "A record, or a landblock such as 0xA9B4", parse_id);
    const auto& output_text =
        arguments.required("-o,--output", "A .png, .wav, .obj, .gltf or .glb file", parse_output);
    const auto& guard = arguments.guard();
    const bool& from_cell_dat = arguments.flag("--cell", "The id is a cell's, although a model has it too");
    return [&]() -> Result<> {
        const tool::BusyIndicator busy{"exporting"};
        const std::filesystem::path output = detail::path_from_utf8(output_text);
        const auto dats = dat::Dats::open(folder);
        if (!dats) return fail(dats);
        const auto exported = format_of(output)->make_files(*dats, {folder, id, output, from_cell_dat});
        if (auto intact = dats->check_unchanged(); !intact) return intact;
        const auto done = exported ? write_together(exported->files, guard) : fail(exported);
        if (!done) return fail("cannot export {}: {}", hex_id(id), done.error().message);
        if (exported->damaged)
            return fail("{} was written without the damaged records named above", output_text);
        return {};
    };
}

}  // namespace acdream::acdat
