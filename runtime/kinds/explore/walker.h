// The parts of explore that other kinds of game use too.
#pragma once

#include "runtime/kinds/kind.h"
#include "runtime/rules/hooks.h"
#include <functional>

namespace phasewright::runtime {

/// Heads the walker in a direction that is held and open, and says whether there is one. A turn
/// goes before straight on, so that corners are easy to take.
template <class IsOpen>
bool turn_walker(Walker& walker, Input input, IsOpen is_open) {
    const auto heading = static_cast<std::size_t>(walker.heading);
    for (const std::size_t quarter_turns : {1, 3, 0, 2}) {
        const Button direction =
            four_directions[(heading + quarter_turns) % four_directions.size()];
        if (input.holds(direction) && is_open(direction)) {
            walker.heading = direction;
            return true;
        }
    }
    return false;
}

/// The same where cells may have a `bump`, which is asked before `is_open`, and a script may have
/// begun a slide. A cell that refuses is not asked again until its direction is let go.
bool turn_walker_by_scripts(State& state, Hooks& hooks, Input input,
                            const std::function<bool(Button)>& is_open);

template <class IsOpen>
bool start_walk(State& state, Hooks& hooks, Input input, IsOpen is_open) {
    return hooks.active() ? turn_walker_by_scripts(state, hooks, input, is_open)
                          : turn_walker(state.walker, input, is_open);
}

/// Moves the walker on by a frame. Says whether it has arrived on a cell.
inline bool glide(const Game& game, Walker& walker) {
    if (++walker.glide < game.rules().step_frames) {
        return false;
    }
    walker.cell = walker.cell + step_of(walker.heading);
    walker.glide = 0;
    return true;
}

/// Loses the run if the walker touches a hazard or a sprite.
bool walker_survives(const Game& game, State& state);
inline Cell walker_cell(const Game&, const State& state) {
    return state.walker.cell;
}
inline void place_walker(const Game&, State& state, Cell cell) {
    state.walker = {cell, state.walker.heading};
}
void add_walker_to_key(const State& state, StateKey& key);
void carry_walker(const Game& from, const State& state, const Game& to, State& carried);
/// The items, the time left and the keys, in a game that has them.
std::vector<Counter> goal_counters(const Game& game, const State& state);

} // namespace phasewright::runtime
