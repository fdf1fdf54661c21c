// What NAME.phase.toml says.
#pragma once

#include "editor/model/phase.h"
#include "formats/grid_text/grid_text.h"

namespace phasewright::storage {

/// What is recorded of a grid's shape because its text alone would give another.
struct ShapePins {
    std::optional<CellSize> size;
    /// From 1.
    std::optional<int> first_line;
    std::optional<formats::Separator> separator;

    bool any() const { return size || first_line || separator; }
    bool complete() const { return size && first_line && separator; }
};

struct LayerRecord {
    /// Its name, the path of its file and how it is drawn. Not its cells.
    model::Layer layer;
    /// A glyph; left empty, the project's.
    std::string empty;
    ShapePins pins;
    model::Origin origin;
};

struct ThingRecord {
    /// All but its tiles, which the two glyphs name.
    model::ThingEntry entry;
    std::string glyph;
    std::string under;
};

struct PhaseFile {
    std::string background;
    Point parallax{1, 1};
    LayerRecord grid;
    std::vector<LayerRecord> layers;
    std::vector<ThingRecord> things;
    std::vector<model::Zone> zones;
    std::vector<model::Route> routes;
    std::vector<model::Wave> waves;
    std::vector<model::TiledObjectLayer> tiled_layers;
    /// Not a key: what reading the file turned up.
    std::vector<Error> warnings;
};

inline constexpr std::string_view phase_file_ending = ".phase.toml";

/// Beside the phase's grid file.
std::string phase_file_path(const std::string& grid_file, const std::string& phase_name);

/// A whole number in a field that `legend` declares real is read as real.
Result<PhaseFile> read_phase_file(std::string_view text, const std::string& file,
                                  const model::Legend& legend);
/// Edits `old_text`, if there is one, as little as will make it say `contents`. No value when
/// there is nothing to say and no comment to keep.
Result<std::optional<std::string>> write_phase_file(const PhaseFile& contents,
                                                    const std::string* old_text,
                                                    const model::Legend& legend);

} // namespace phasewright::storage
