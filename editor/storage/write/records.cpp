#include "editor/storage/write/records.h"

namespace phasewright::storage {
namespace {

StampRecord stamp_record_of(const model::Legend& legend, const model::NamedStamp& stamp) {
    StampRecord record{stamp.name};
    for (int y = 0; y < stamp.grid.size().height; ++y) {
        auto& row = record.rows.emplace_back();
        for (int x = 0; x < stamp.grid.size().width; ++x) {
            const model::TileId tile = stamp.grid.at({x, y});
            row.push_back(tile == model::no_tile ? "" : legend[tile].glyph);
        }
    }
    return record;
}

template <class ShapeWith>
ShapePins needed_pins(const formats::GridShape& shape, const ShapePins& old, ShapeWith shape_with) {
    for (const ShapePins& pins : {old, ShapePins{}}) {
        if (shape_with(pins) == shape) {
            return pins;
        }
    }
    return pins_for(shape);
}

LayerRecord extra_layer_record(const model::Legend& legend, const model::Layer& layer,
                               const LevelFile& text, const formats::GridShape& main,
                               const PhaseFile& old) {
    const auto found =
        std::ranges::find(old.layers, layer.file.path,
                          [](const LayerRecord& record) { return record.layer.file.path; });
    const LayerRecord before = found == old.layers.end() ? LayerRecord{} : *found;
    const bool implied = layer.empty == legend.empty && before.empty.empty();
    return {layer, implied ? "" : legend[layer.empty].glyph,
            needed_pins(layer.file.text->shape, before.pins,
                        [&](const ShapePins& pins) { return layer_shape(text, main, pins); })};
}

} // namespace

ProjectFile project_file_of(const model::Project& project) {
    const model::Legend& legend = *project.legend;
    ProjectFile file{.settings = *project.settings,
                     .empty = legend[legend.empty].glyph,
                     .sheets = legend.sheets};
    for (const auto& phase : project.phases) {
        const model::GridFile& grid = phase->layers.front().file;
        const bool implied = phase->name == default_phase_name(grid.path, grid.level);
        file.phases.push_back({grid.path, grid.level, implied ? "" : phase->name});
    }
    for (const model::Tile& tile : legend.tiles) {
        if (tile != model::Tile{.glyph = tile.glyph, .declared = false}) {
            file.tiles.push_back(tile);
        }
    }
    for (const model::NamedStamp& stamp : *project.stamps) {
        file.stamps.push_back(stamp_record_of(legend, stamp));
    }
    return file;
}

PhaseFile phase_file_of(const model::Legend& legend, const model::Phase& phase,
                        const std::map<std::string, LevelFile>& level_files, const PhaseFile& old) {
    const model::GridFile& main = phase.layers.front().file;
    PhaseFile file{.background = phase.background,
                   .grid = {phase.layers.front()},
                   .zones = phase.zones,
                   .routes = *phase.routes,
                   .waves = phase.waves};
    file.grid.pins = needed_pins(main.text->shape, old.grid.pins, [&](const ShapePins& pins) {
        return main_shape(level_files.at(main.path), main.level, pins);
    });
    for (const model::Layer& layer : std::span(phase.layers).subspan(1)) {
        file.layers.push_back(extra_layer_record(legend, layer, level_files.at(layer.file.path),
                                                 main.text->shape, old));
    }
    for (const model::ThingEntry& entry : *phase.entries) {
        file.things.push_back(
            {entry, legend[entry.tile].glyph, entry.under ? legend[*entry.under].glyph : ""});
    }
    return file;
}

} // namespace phasewright::storage
