// Tells a licence or a manual, whose boxes and tables can pass for rows, from a level file.
#pragma once

#include "formats/grid_text/grid_text.h"

namespace phasewright::formats {

/// Whether sentences outweigh the `grids` found in the text, and most of those are no clear level.
/// The first is enough for a file whose name says that it is no level.
bool is_prose(const TextFile& file, const std::vector<GridShape>& grids, bool named_otherwise);

} // namespace phasewright::formats
