// Runs the solver on a project, as `phasec solve` and the window do.
#pragma once

#include "editor/analysis/solver/solver.h"
#include "editor/analysis/survey.h"

namespace phasewright::analysis {

/// The verdict is `unknown` when the project cannot be played, or would be played without a wave
/// that does not compile.
Solution solve_project(Survey& survey, const SolveOptions& options = {});

/// "Finishable in 7.2 s", "Impossible" or "Unknown".
std::string headline(const Solution& solution, int frame_rate);
/// The steps and waits of a win, or else the reason.
std::string explanation(const Solution& solution);

} // namespace phasewright::analysis
