// Writes maps as TMX and tilesets as TSX. Paths are written as they are given.
#pragma once

#include "formats/tiled/map.h"

namespace phasewright::formats::tiled {

/// A map of fixed size whose tilesets are external, with its layers as CSV: image layers first,
/// then tile layers, then objects. Takes the map so that it can free each layer once written.
std::string write_tmx(Map map);

std::string write_tsx(const Tileset& tileset);

} // namespace phasewright::formats::tiled
