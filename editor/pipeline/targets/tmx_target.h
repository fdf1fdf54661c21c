// The `tmx` target: a Tiled map for each phase, with the tilesets and pictures that they share.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_tmx_target(ExportJob& job);

} // namespace phasewright::pipeline
