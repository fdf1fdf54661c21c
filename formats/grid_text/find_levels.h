// Guesses where the grids are in a level file, from its text alone.
#pragma once

#include "formats/grid_text/grid_text.h"

namespace phasewright::formats {

/// At least one level, in the file's order. The error says why there is none, or which limit a
/// level is past; its place has no file.
Result<std::vector<GridShape>> find_levels(const TextFile& file);

} // namespace phasewright::formats
