// The fixes that several checks offer.
#pragma once

#include "editor/analysis/problem.h"
#include "editor/analysis/survey.h"
#include "editor/model/selection.h"

namespace phasewright::analysis {

/// Scatters things of a role on free cells until the phase has `count` of them.
Fix placing(std::string label, int phase, Role role, int count = 1);
Fix deleting(const PlacedThing& thing);
/// Paints the cells with the wall that stands beside them.
Fix walling_up(int phase, const model::Selection& cells, bool deletes);

} // namespace phasewright::analysis
