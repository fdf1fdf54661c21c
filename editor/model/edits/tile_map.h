// Turning each tile of a grid into another.
#pragma once

#include "editor/model/grid.h"

namespace phasewright::model {

/// Indexed by the old tile; gives the new one.
using TileMap = std::vector<TileId>;

/// Holes stay holes, and chunks that do not change stay shared.
void map_tiles(Grid& grid, const TileMap& map);
/// Adds one to `counts`, which is indexed by tile, for each cell that is not a hole.
void count_cells(const Grid& grid, std::vector<std::size_t>& counts);

} // namespace phasewright::model
