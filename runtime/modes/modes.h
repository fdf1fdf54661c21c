// What step() asks of each mode, and what the modes share. Hosts have no need of it.
#pragma once

#include "runtime/state.h"

namespace phasewright::runtime {

// `begin_*` places the player in a state whose phase and table are set.

void begin_explore(const Game& game, State& state, Cell start);
void step_explore(const Game& game, State& state, Input input);

void begin_snake(const Game& game, State& state, Cell start);
void step_snake(const Game& game, State& state, Input input);

void begin_shooter(const Game& game, State& state, Cell start);
void step_shooter(const Game& game, State& state, Input input);

inline void lose(State& state, Cause cause) {
    state.outcome = Outcome::lost;
    state.cause = cause;
}

/// Sets the clock to 0.
inline void enter_phase(const Game& game, State& state, int phase) {
    state.phase = phase;
    game.phases[phase].table.seek(state.table, 0);
}

/// Takes a spot's items and keys, unless they have been taken. Says whether it did.
inline bool take_pickup(State& state, const Spot& spot) {
    if (spot.pickup == Spot::no_pickup || state.taken[spot.pickup]) {
        return false;
    }
    state.taken[spot.pickup] = true;
    state.items += spot.items;
    state.keys |= spot.keys;
    return true;
}

} // namespace phasewright::runtime
