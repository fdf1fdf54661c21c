// Says why a game is impossible, once a search has proven that it is.
#pragma once

#include "editor/analysis/obstacle.h"
#include "editor/analysis/solver/search.h"

namespace phasewright::analysis {

/// `visited` is all that the exhausted search for `quest` got to.
Obstacle blame(const runtime::Game& game, const Quest& quest, const Visited& visited);

/// The waves with a sprite that would hit a player standing on a cell, on a clock from 0 to `last`.
std::vector<std::string> waves_hitting(const runtime::Phase& phase, const runtime::Box& player,
                                       int last);

} // namespace phasewright::analysis
