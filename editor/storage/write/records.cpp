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

ShapePins main_pins(const LevelFile& text, int level, const formats::GridShape& shape,
                    const ShapePins& old) {
    return needed_pins(shape, old,
                       [&](const ShapePins& pins) { return main_shape(text, level, pins); });
}

ShapePins layer_pins(const LevelFile& text, const formats::GridShape& main,
                     const formats::GridShape& shape, const ShapePins& old) {
    return needed_pins(shape, old,
                       [&](const ShapePins& pins) { return layer_shape(text, main, pins); });
}

template <class Records>
auto* record_of_layer(Records& layers, const std::string& path) {
    const auto found = std::ranges::find(
        layers, path, [](const LayerRecord& record) { return record.layer.file.path; });
    return found == layers.end() ? nullptr : &*found;
}

LayerRecord extra_layer_record(const model::Legend& legend, const model::Layer& layer,
                               const PhaseFile& old) {
    const LayerRecord* found = record_of_layer(old.layers, layer.file.path);
    const LayerRecord before = found == nullptr ? LayerRecord{} : *found;
    const bool implied = layer.empty == legend.empty && before.empty.empty();
    return {layer, implied ? "" : legend[layer.empty].glyph, before.pins};
}

} // namespace

ProjectFile project_file_of(const model::Project& project) {
    const model::Legend& legend = *project.legend;
    ProjectFile file{.settings = *project.settings,
                     .empty = legend[legend.empty].glyph,
                     .sheets = legend.sheets};
    for (const auto& phase : project.phases) {
        const model::GridFile& grid = phase->layers.front().file;
        PhaseEntry& entry = file.phases.emplace_back(PhaseEntry{grid.path, grid.level});
        if (const formats::Literal* const literal = literal_in_code(grid)) {
            entry.variable = literal->name;
        }
        entry.name = phase->name == default_phase_name(entry) ? "" : phase->name;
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
                   .parallax = phase.background_parallax,
                   .grid = {phase.layers.front()},
                   .zones = phase.zones,
                   .routes = *phase.routes,
                   .waves = phase.waves,
                   .tiled_layers = phase.tiled_layers};
    file.grid.pins = old.grid.pins;
    if (const auto text = level_files.find(main.path); text != level_files.end()) {
        file.grid.pins = main_pins(text->second, main.level, main.text->shape, old.grid.pins);
    }
    const formats::GridShape main_now{0, phase.size(), main.text->shape.separator};
    for (const model::Layer& layer : std::span(phase.layers).subspan(1)) {
        ShapePins& pins = file.layers.emplace_back(extra_layer_record(legend, layer, old)).pins;
        if (const auto text = level_files.find(layer.file.path); text != level_files.end()) {
            pins = layer_pins(text->second, main_now, layer.file.text->shape, pins);
        }
    }
    for (const model::ThingEntry& entry : *phase.entries) {
        file.things.push_back(
            {entry, legend[entry.tile].glyph, entry.under ? legend[*entry.under].glyph : ""});
    }
    return file;
}

void pin_shape(PhaseFile& file, const std::string& path, const formats::GridText& text,
               const formats::GridShape& main) {
    if (LayerRecord* layer = record_of_layer(file.layers, path)) {
        layer->pins = layer_pins(LevelFile(text.file), main, text.shape, layer->pins);
    } else {
        file.grid.pins = main_pins(LevelFile(text.file), 0, text.shape, file.grid.pins);
    }
}

} // namespace phasewright::storage
