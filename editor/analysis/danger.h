// How much of the time each cell of a phase would be fatal to stand on.
#pragma once

#include "editor/model/cell_map.h"
#include "runtime/game.h"

#include <stop_token>

namespace phasewright::analysis {

/// From 0 to 1. Hazards are 1, and walls 0. Shots, which are aimed at the player, do not count.
model::CellMap<float> danger_map(const runtime::Game& game, const runtime::Phase& phase,
                                 const std::stop_token& stop = {});

/// How many frames from the first show a phase's sprites: all of a shooter phase, or else whole
/// laps of a minute or more. It is cut short where frames times sprites pass 50 million.
int frames_to_watch(const runtime::Game& game, const runtime::Phase& phase);

} // namespace phasewright::analysis
