// The grids of a phase as Tiled's tile layers.
#pragma once

#include "editor/pipeline/targets/tmx/tmx_tilesets.h"
#include "formats/tiled/tmx_writer.h"

namespace phasewright::pipeline {

/// A thing's cell holds its ground, as the thing itself is an object. Other tiles that stand on a
/// ground go in a further layer, since a cell of Tiled's holds one picture.
std::vector<tiled::LayerToWrite> tmx_tile_layers(ExportJob& job, const model::Phase& phase,
                                                 const TmxTilesets& tilesets);

} // namespace phasewright::pipeline
