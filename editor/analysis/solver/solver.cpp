#include "editor/analysis/solver/solver.h"

#include "editor/analysis/kinds/kind_entry.h"
#include "editor/analysis/scripted/scripted_solver.h"

#include <fmt/core.h>

namespace phasewright::analysis {

Solution solve(const runtime::Game& game, const SolveOptions& options) {
    return (game.scripts ? solve_with_scripts : entry_of(game.rules()).solve)(game, options);
}

Solution at_limit(Ending ending, const SolveOptions& options) {
    return {.reason =
                ending == Ending::out_of_memory
                    ? fmt::format("the search reached its memory limit of {} MB", options.megabytes)
                    : fmt::format("the search reached its time limit of {:g} s", options.seconds),
            .limited = true};
}

} // namespace phasewright::analysis
