// The `bmp` target: one 24-bit BMP for each tile, as Allegro games load them.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_bmp_target(ExportJob& job);

} // namespace phasewright::pipeline
