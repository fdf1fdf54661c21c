// The `8bp` target: route files and BASIC programs for the Amstrad CPC library 8BP.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_amstrad_target(ExportJob& job);

} // namespace phasewright::pipeline
