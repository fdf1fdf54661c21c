// Finds where an edit has touched a phase, in order to point it out.
#pragma once

#include "editor/model/phase.h"

#include <vector>

namespace phasewright::model {

/// The cells whose tile in the main grid differs, and those of new things outside the grid. There
/// are none if the sizes differ. The cost follows what was edited.
std::vector<Cell> changed_cells(const Phase& before, const Phase& after);

} // namespace phasewright::model
