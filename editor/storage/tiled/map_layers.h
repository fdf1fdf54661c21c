// Turns the tile layers of a Tiled map into the layers of a phase.
#pragma once

#include "editor/storage/tiled/map_legend.h"

namespace phasewright::storage {

/// The cells that the phase covers. For an infinite map this is, as in Tiled, the blocks of 16 by
/// 16 cells that hold a tile.
Result<CellRect> map_bounds(const tiled::Map& map);

/// At least one layer. Adds the tiles that they use to the legend, in the order of their numbers.
Result<std::vector<model::Layer>> import_layers(const tiled::Map& map, CellRect bounds,
                                                MapLegend& legend,
                                                std::vector<tiled::Loss>& losses);

} // namespace phasewright::storage
