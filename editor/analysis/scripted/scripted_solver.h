// The solver, and the overlays, of a game of any kind that has scripts.
#pragma once

#include "editor/analysis/overlay.h"

namespace phasewright::analysis {

Solution solve_with_scripts(const runtime::Game& game, const SolveOptions& options);

/// What a short search of the game shows, for the checks.
struct Trial {
    std::optional<Error> error;
    /// Unset if it is not known. Otherwise no run gets to any other cell.
    std::optional<Visited> all_reached;
    bool is_never_won = false;
};
Trial try_scripts(const runtime::Game& game, int phase, const std::stop_token& stop);

/// Marks nothing where the search is too long to be sure.
void mark_with_scripts(Overlay kind, const OverlayRequest& request, OverlayValues& values);

} // namespace phasewright::analysis
