// The `pascal` target: one unit, levels.pas, for Free Pascal in any mode.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_pascal_target(ExportJob& job);

} // namespace phasewright::pipeline
