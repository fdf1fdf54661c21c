// What a host needs to draw a frame: the camera, and which things are still there.
#pragma once

#include "runtime/state.h"

namespace phasewright::runtime {

/// A box of `view` cells around `centre`, kept inside the phase. A side of 0, or one larger than
/// the phase's, shows all of that side.
Box camera_box(const Game& game, const Phase& phase, FinePoint centre, CellSize view);

/// Whether a thing of the state's phase is not to be drawn: the start, which has become the player;
/// an item or key that was taken; a door that is open; and the items of a snake game, whose only
/// food is the state's.
bool is_gone(const Game& game, const State& state, const formats::ExportedThing& thing);

/// "hit by a sprite", for a cause other than `none`.
const char* describe(Cause cause);

} // namespace phasewright::runtime
