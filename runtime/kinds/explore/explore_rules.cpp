#include "runtime/modes/explore_rules.h"
#include "runtime/kinds/explore/walker.h"
#include "runtime/modes/modes.h"

#include <algorithm>
#include <utility>

namespace phasewright::runtime {
namespace {

/// Says whether the walker has arrived on a cell.
bool walk(const Game& game, State& state, Hooks& hooks, Input input) {
    const auto is_open = [&](Button direction) {
        return Ground(game, state).may_enter(state.walker.cell + step_of(direction), state.keys);
    };
    return (state.walker.glide > 0 || start_walk(state, hooks, input, is_open)) &&
           glide(game, state.walker);
}

/// `cells` is a Phase or a Ground.
template <class Cells>
bool touches_hazard_in(const Game& game, const Cells& cells, const Walker& walker) {
    const auto touches = [&](Cell cell) {
        return cells.has(cell, Phase::hazard) &&
               box_of(game.tile_size(), cell).overlaps(walker_box(game, walker));
    };
    return touches(walker.cell) ||
           (walker.glide > 0 && touches(walker.cell + step_of(walker.heading)));
}

void arrive(const Game& game, State& state, Hooks& hooks) {
    const Cell cell = state.walker.cell;
    take_things(game, state, cell);
    hooks.arrive(cell - step_of(state.walker.heading), cell);
    const Spot spot = hooks.interrupted() ? Spot{} : Ground(game, state).spot_at(cell);
    if (state.outcome == Outcome::playing &&
        goal_met(game, game.phases[state.phase], {state.items, spot.exit, state.clock()})) {
        state.outcome = Outcome::won;
    }
    hooks.take_turns();
    if ((!hooks.active() || walker_survives(game, state)) && spot.stairs_to &&
        !hooks.interrupted()) {
        enter_phase(game, state, spot.stairs_to->phase);
        state.walker.cell = spot.stairs_to->at;
        walker_survives(game, state);
    }
}

} // namespace

bool turn_walker_by_scripts(State& state, Hooks& hooks, Input input,
                            const std::function<bool(Button)>& is_open) {
    std::vector<Cell>& refused = state.script.refused;
    if (const auto slide = std::exchange(state.script.slide, std::nullopt)) {
        input = Input::of(*slide);
        refused.clear();
    }
    const Cell from = state.walker.cell;
    for (const Button direction : four_directions) {
        if (!input.holds(direction)) {
            std::erase(refused, from + step_of(direction));
        }
    }
    bool was_refused = false;
    const bool starts = turn_walker(state.walker, input, [&](Button direction) {
        const Cell next = from + step_of(direction);
        if (was_refused || !hooks.has(Hook::bump, next)) {
            return !was_refused && is_open(direction);
        }
        if (std::ranges::count(refused, next) > 0) {
            return false;
        }
        const std::optional<bool> answer = hooks.run(Hook::bump, next, step_of(direction));
        was_refused = hooks.interrupted() || !(answer ? *answer : is_open(direction));
        if (was_refused && !hooks.interrupted()) {
            refused.push_back(next);
        }
        return !was_refused;
    });
    if (starts) {
        refused.clear();
    }
    return starts;
}

bool walker_survives(const Game& game, State& state) {
    if (state.outcome != Outcome::playing) {
        return false;
    }
    const Phase& phase = game.phases[state.phase];
    if (state.changed_cells.empty() ? touches_hazard(game, phase, state.walker)
                                    : touches_hazard_in(game, Ground(game, state), state.walker)) {
        lose(state, Cause::hazard);
    } else if (touches_sprite(phase, state.table.sprites, walker_box(game, state.walker))) {
        lose(state, Cause::sprite);
    }
    return state.outcome == Outcome::playing;
}

FinePoint walker_centre(const Game& game, const Walker& walker) {
    const UnitSize tile = game.tile_size();
    const FinePoint centre = centre_of(tile, walker.cell);
    if (walker.glide == 0) {
        return centre;
    }
    const Cell step = step_of(walker.heading);
    const Fine length = (step.x != 0 ? tile.width : tile.height) * fine_unit;
    const Fine covered = length * walker.glide / game.rules().step_frames;
    return centre + FinePoint{step.x * covered, step.y * covered};
}

Box walker_box(const Game& game, const Walker& walker) {
    return walker_box_at(game, walker_centre(game, walker));
}

Box walker_box_at(const Game& game, FinePoint centre) {
    const FinePoint cell = reach_of(game.tile_size());
    return Box::around(centre, {cell.x * 3 / 4, cell.y * 3 / 4});
}

bool touches_sprite(const Phase& phase, std::span<const Sprite> sprites, const Box& box) {
    return std::ranges::any_of(sprites, [&](const Sprite& sprite) {
        return sprite.live && phase.box_of(sprite).overlaps(box);
    });
}

bool touches_hazard(const Game& game, const Phase& phase, const Walker& walker) {
    return touches_hazard_in(game, phase, walker);
}

bool goal_met(const Game& game, const Phase& phase, const Progress& progress) {
    switch (game.rules().goal) {
    case Goal::exit:
        return progress.at_exit;
    case Goal::collect:
        return phase.items_needed > 0 && progress.items >= phase.items_needed;
    case Goal::collect_then_exit:
        return progress.at_exit && progress.items >= phase.items_needed;
    case Goal::survive:
        break;
    }
    return progress.clock >= phase.end_frame;
}

void begin_explore(const Game& game, State& state, Cell start) {
    state.walker = {start};
    walker_survives(game, state);
}

void step_explore(const Game& game, State& state, Input input) {
    Hooks hooks(game, state);
    const bool arrived = walk(game, state, hooks, input);
    const Phase& phase = game.phases[state.phase];
    phase.table.advance(state.table);
    if (!walker_survives(game, state)) {
        return;
    }
    if (arrived) {
        arrive(game, state, hooks);
    } else if (goal_met(game, phase, {state.items, false, state.clock()})) {
        state.outcome = Outcome::won;
    }
}

} // namespace phasewright::runtime
