#include "editor/pipeline/targets/tmx_target.h"

#include "editor/pipeline/targets/tmx/tmx_layers.h"
#include "editor/pipeline/targets/tmx/tmx_objects.h"
#include "editor/storage/tiled/properties.h"
#include "formats/tiled/tmx_writer.h"

namespace phasewright::pipeline {

Result<Output> write_tmx_target(ExportJob& job) {
    const model::Project& project = job.project();
    const model::Settings& settings = *project.settings;
    Output output;
    TmxPictures pictures(job.pictures(), output);
    const TmxTilesets tilesets(job, pictures, output);
    for (int index = 0; index < project.phase_count(); ++index) {
        if (const Status going = job.advance(index, project.phase_count()); !going) {
            return fail(going.error());
        }
        const model::Phase& phase = project.phase(index);
        const auto layers = tmx_tile_layers(job, phase, tilesets);
        tiled::Map map{.size = phase.size(),
                       .tile_size = settings.tile_size,
                       .tilesets = tilesets.references(),
                       .object_layers = tmx_object_layers(project, phase, tilesets,
                                                          static_cast<int>(layers.size()))};
        map.properties = storage::play_properties(settings.play);
        if (!phase.background.empty()) {
            const UnitSize size{map.size.width * map.tile_size.width,
                                map.size.height * map.tile_size.height};
            map.image_layers.push_back(
                {{.name = "background", .parallax = phase.background_parallax},
                 pictures.stretched(phase.background, size)});
        }
        output.files.push_back({phase.name + ".tmx", tiled::write_tmx(map, layers)});
    }
    return output;
}

} // namespace phasewright::pipeline
