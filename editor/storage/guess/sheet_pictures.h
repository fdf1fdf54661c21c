// Gives glyphs their cells of a sheet, in a game that keeps all its tiles in one picture.
#pragma once

#include "editor/storage/guess/evidence.h"

namespace phasewright::storage {

/// A cell is found by a rectangle in the source, or by the glyph's number. `sizes` has the size of
/// each tile's picture, or 0x0. Returns whether any tile got a cell.
bool guess_sheet_pictures(model::Project& project, const Evidence& evidence,
                          std::vector<UnitSize>& sizes);

} // namespace phasewright::storage
