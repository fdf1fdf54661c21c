// Turns the objects of a Tiled map into routes, zones and things.
#pragma once

#include "editor/storage/tiled/map_legend.h"

namespace phasewright::storage {

/// `bounds` are the cells of the map that the phase covers.
Status import_objects(const tiled::Map& map, CellRect bounds, MapLegend& legend,
                      model::Phase& phase, std::vector<tiled::Loss>& losses);

} // namespace phasewright::storage
