// The `basic` target: one program, levels.bas, for GW-BASIC and QBasic.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_basic_target(ExportJob& job);

} // namespace phasewright::pipeline
