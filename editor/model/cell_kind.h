// Whether a grid's cells are characters or separated numbers.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

/// A grid that was read from a file keeps that file's kind, since a folder may hold both kinds.
/// Any other follows `Project::numbered`.
bool is_numbered(const Project& project, const Layer& layer);

} // namespace phasewright::model
