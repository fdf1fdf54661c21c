#include "runtime/step.h"

#include "runtime/modes/explore_rules.h"
#include "runtime/modes/modes.h"
#include "runtime/modes/shooter.h"

#include <limits>

namespace phasewright::runtime {
namespace {

/// Makes room for the largest table, so that entering a phase allocates nothing.
void reserve_for_tables(const Game& game, TableState& table) {
    for (const Phase& phase : game.phases) {
        table.sprites.reserve(phase.table.slots());
        table.cursors.reserve(phase.table.periods().size() + 1);
    }
}

} // namespace

State begin(const Game& game, const Start& start) {
    const Phase& phase = game.phases[start.phase];
    State state{.phase = start.phase, .seed = start.seed};
    state.taken.assign(game.pickups.size(), false);
    reserve_for_tables(game, state.table);
    phase.table.seek(state.table, start.clock);
    const Cell cell = start.at && phase.size.contains(*start.at) ? *start.at : phase.start;
    switch (game.rules().mode) {
    case Mode::explore:
        begin_explore(game, state, cell);
        break;
    case Mode::snake:
        begin_snake(game, state, cell);
        break;
    case Mode::shooter:
        state.lives = game.rules().lives;
        begin_shooter(game, state, cell);
        break;
    }
    return state;
}

void step(const Game& game, State& state, Input input) {
    if (state.outcome != Outcome::playing || state.frame == std::numeric_limits<int>::max()) {
        return;
    }
    ++state.frame;
    switch (game.rules().mode) {
    case Mode::explore:
        step_explore(game, state, input);
        break;
    case Mode::snake:
        step_snake(game, state, input);
        break;
    case Mode::shooter:
        step_shooter(game, state, input);
        break;
    }
    state.last_input = input;
}

FinePoint player_centre(const Game& game, const State& state) {
    switch (game.rules().mode) {
    case Mode::explore:
        return walker_centre(game, state.walker);
    case Mode::snake:
        return centre_of(game.tile_size(), state.walker.cell);
    case Mode::shooter:
        break;
    }
    return state.shooter.ship;
}

Box player_box(const Game& game, const State& state) {
    switch (game.rules().mode) {
    case Mode::explore:
        return walker_box(game, state.walker);
    case Mode::snake:
        return walker_box(game, {state.walker.cell});
    case Mode::shooter:
        break;
    }
    return ship_box(game, state.shooter.ship);
}

} // namespace phasewright::runtime
