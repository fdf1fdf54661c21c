// The `c_pictures` target: atlas.png, and pictures.h, which says what lies where in it.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

Result<Output> write_c_pictures_target(ExportJob& job);

} // namespace phasewright::pipeline
