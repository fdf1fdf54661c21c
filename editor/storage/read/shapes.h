// Where each grid of a project lies in its file. Opening follows these rules, and saving consults
// them to learn what it must record.
#pragma once

#include "editor/storage/read/level_file.h"
#include "editor/storage/schema/phase_file.h"

namespace phasewright::storage {

/// Of a phase's main grid. `level` is 0 for a file of its own. Pins are of rows on consecutive
/// lines. The error's place has no file.
Result<formats::GridShape> main_shape(const LevelFile& file, int level, const ShapePins& pins);
/// Of an extra layer, which has the main grid's size whatever its text looks like.
formats::GridShape layer_shape(const LevelFile& file, const formats::GridShape& main,
                               const ShapePins& pins);

/// Pins that give this shape whatever the text.
ShapePins pins_for(const formats::GridShape& shape);

} // namespace phasewright::storage
