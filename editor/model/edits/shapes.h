// The sets of cells that tools paint and select.
#pragma once

#include "editor/model/grid.h"
#include "editor/model/selection.h"

namespace phasewright::model {

/// The cells from one end to the other in order, each touching the last by a side or a corner.
std::vector<Cell> line_cells(Cell from, Cell to);
/// The end of the level, upright or diagonal line from `from` that comes closest to `to`.
Cell straightened(Cell from, Cell to);
/// The corner opposite `from` of the square that reaches as far as `to`.
Cell squared(Cell from, Cell to);

Selection ellipse_in(CellRect box);
/// The cells of a shape that have a side on its edge.
Selection outline_of(const Selection& shape);
/// The shape's reflection across the middle of a grid.
Selection reflected(const Selection& shape, CellSize grid, bool in_x, bool in_y);

/// The cells that have the tile of `start` and are joined to it by their sides. A selection that
/// is not empty walls the flood in.
Selection flood_from(const Grid& grid, Cell start, const Selection& within = {});
Selection cells_with(const Grid& grid, TileId tile);

} // namespace phasewright::model
