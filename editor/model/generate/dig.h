// Opens more cells of a layout until it is one piece, and large enough.
#pragma once

#include "editor/model/cell_map.h"
#include "formats/core/random.h"

namespace phasewright::model {

/// Joins the open regions by short tunnels that keep to `diggable` cells.
void join_regions(CellFlags& open, const CellFlags& diggable);

/// Opens `diggable` cells beside open ones until `wanted` are open or no such cell is left. With
/// nothing open it starts anywhere. It never makes a second region.
void widen(CellFlags& open, const CellFlags& diggable, std::size_t wanted, Random& random);

} // namespace phasewright::model
