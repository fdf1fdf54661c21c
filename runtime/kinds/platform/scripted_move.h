// A frame of the body's motion among cells that have scripts.
#pragma once

#include "runtime/kinds/platform/body.h"
#include "runtime/rules/hooks.h"

namespace phasewright::runtime {

/// Runs the `bump` of each cell that the body would move into. A cell that refuses is a wall, and
/// is not asked again while the body presses against it or stands on it.
Body move_by_scripts(const Game& game, State& state, Hooks& hooks, const Body& before, Input input);

/// Runs `leave` and `enter` for the cells that hold the body's centre, and for the floor under it.
void arrive_by_scripts(const Game& game, State& state, Hooks& hooks, const Body& before,
                       const Body& body);

} // namespace phasewright::runtime
