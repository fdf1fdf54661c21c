// The boxes of shooter mode, for hosts that draw them and for checks.
#pragma once

#include "runtime/state.h"

namespace phasewright::runtime {

/// Half a cell each way: a near miss is a miss.
Box ship_box(const Game& game, FinePoint ship);
/// A quarter of a cell each way.
Box shot_box(const Game& game, const Shot& shot);
/// The nearest place to `ship` at which a whole cell around it lies in the arena.
FinePoint ship_inside_arena(const Game& game, const Phase& phase, FinePoint ship);

} // namespace phasewright::runtime
