#include "runtime/step.h"

#include "runtime/kinds/kind.h"
#include "runtime/modes/modes.h"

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

/// Only the score and the lives carry over.
void begin_next_level(const Game& game, State& state) {
    enter_phase(game, state, state.phase + 1);
    state.outcome = Outcome::playing;
    state.last_input = {};
    state.items = 0;
    state.keys = 0;
    state.walker = {};
    state.snake = {};
    state.shooter.reload = 0;
    state.shooter.shield = 0;
    state.movers.clear();
    state.changed_cells.clear();
    state.variables.clear();
    state.script = {};
    state.moves = 0;
    state.kind_data = {};
    kind_of(game.rules()).begin(game, state, game.phases[state.phase].start);
}

} // namespace

State begin(const Game& game, const Start& start) {
    const Phase& phase = game.phases[start.phase];
    State state{.phase = start.phase, .seed = start.seed, .one_level = start.one_level};
    state.taken.assign(game.pickups.size(), false);
    reserve_for_tables(game, state.table);
    phase.table.seek(state.table, start.clock);
    const Cell cell = start.at && phase.size.contains(*start.at) ? *start.at : phase.start;
    const Kind& kind = kind_of(game.rules());
    state.lives = kind.style.has_lives ? game.rules().lives : 0;
    kind.begin(game, state, cell);
    return state;
}

void step(const Game& game, State& state, Input input) {
    if (state.outcome != Outcome::playing || state.frame == std::numeric_limits<int>::max()) {
        return;
    }
    ++state.frame;
    kind_of(game.rules()).step(game, state, input);
    state.last_input = input;
    if (state.outcome == Outcome::won && in_levels(game.rules()) && !state.one_level &&
        state.phase + 1 < std::ssize(game.phases)) {
        begin_next_level(game, state);
    }
}

FinePoint player_centre(const Game& game, const State& state) {
    return kind_of(game.rules()).player_centre(game, state);
}

Box player_box(const Game& game, const State& state) {
    return kind_of(game.rules()).player_box(game, player_centre(game, state));
}

} // namespace phasewright::runtime
