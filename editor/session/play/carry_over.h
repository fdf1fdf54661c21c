// Moves a moment of a run into an edited form of its game.
#pragma once

#include "runtime/state.h"

namespace phasewright::session {

/// The player stays where they are and keeps what they took; the sprites go to where the new table
/// has them on the same frame, less those that were shot. Phases and waves are matched by name.
runtime::State carry_over(const runtime::State& state, const runtime::Game& from,
                          const runtime::Game& to);

} // namespace phasewright::session
