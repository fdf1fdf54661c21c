// Begins a run and plays it, one frame at a time.
#pragma once

#include "runtime/state.h"

namespace phasewright::runtime {

struct Start {
    /// One of the game's phases.
    int phase = 0;
    /// Unset, or outside the grid, for the phase's own start.
    std::optional<Cell> at;
    /// The phase's clock; not negative.
    int clock = 0;
    std::uint64_t seed = 0;
    /// In a game of levels: winning this one wins the run.
    bool one_level = false;

    bool operator==(const Start&) const = default;
};

/// Frame 0 of a run. It is already lost if the player begins on a hazard or under a sprite.
State begin(const Game& game, const Start& start = {});

/// Plays one frame, or nothing once the run has ended. It allocates nothing in a state that
/// `begin` made, but entering a phase may allocate once, and a script at any time.
void step(const Game& game, State& state, Input input);

/// Where to draw the player, the snake's head or the ship, and its hit box.
FinePoint player_centre(const Game& game, const State& state);
Box player_box(const Game& game, const State& state);

} // namespace phasewright::runtime
