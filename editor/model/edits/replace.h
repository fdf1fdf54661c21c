// Replacing one tile by another.
#pragma once

#include "editor/model/edits/painting.h"

namespace phasewright::model {

/// Replaces within an area of one layer. A thing that becomes another keeps its id, link and
/// fields. Returns how many cells and things changed.
Result<std::size_t> replace_tile(Project& project, LayerRef where, const Selection& area,
                                 TileId from, TileId to);
/// The same on every layer of a phase. Where an extra layer is empty it stays so.
Result<std::size_t> replace_tile(Project& project, int phase, TileId from, TileId to);

} // namespace phasewright::model
