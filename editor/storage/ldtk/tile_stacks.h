// Sorts the tiles of an LDtk layer, which may lie anywhere and over one another, into grids.
#pragma once

#include "editor/storage/ldtk/ldtk_legend.h"

namespace phasewright::storage {

struct StackedTiles {
    double opacity = 1;
    std::map<Cell, model::TileId> cells;
};

/// Drawn in their order, they look as the layer does. `pivot` is its `tile_pivot`. Tiles past a
/// limit of depth are left out, and the legend is told.
std::vector<StackedTiles> stack_tiles(const ldtk::Layer& layer, Point pivot, CellSize grid,
                                      LdtkLegend& legend);

} // namespace phasewright::storage
