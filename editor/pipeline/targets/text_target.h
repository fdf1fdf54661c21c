// The `text` target: plain grids, time tables, game.json and the atlas. The runtime loads this.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_text_target(ExportJob& job);

} // namespace phasewright::pipeline
