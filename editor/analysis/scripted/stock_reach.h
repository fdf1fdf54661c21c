// Where a player might get to in an explore game whose scripts are all stock behaviours. What those
// do is known, so this needs no search of states.
#pragma once

#include "editor/analysis/reach.h"

namespace phasewright::analysis {

struct StockReach {
    /// It may have a cell that no run gets to, but it never leaves one out.
    Visited visited;
    /// Beside visited cells, and never opened.
    std::vector<Location> shut_gates;
};

/// No value for any other game, or one whose fields let a behaviour do something unusual.
std::optional<StockReach> stock_reach(const runtime::Game& game, int first_phase);

} // namespace phasewright::analysis
