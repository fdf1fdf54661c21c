// The things, zones and routes of a phase as Tiled's objects.
#pragma once

#include "editor/pipeline/targets/tmx/tmx_tilesets.h"

namespace phasewright::pipeline {

/// The layers "things", "zones" and "routes", without those that would be empty.
std::vector<tiled::ObjectLayer> tmx_object_layers(const model::Project& project,
                                                  const model::Phase& phase,
                                                  const TmxTilesets& tilesets);

} // namespace phasewright::pipeline
